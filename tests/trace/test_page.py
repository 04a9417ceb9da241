"""The file that `kata trace --html` writes, read without a browser."""

import json
import re
from html.parser import HTMLParser

import pytest

from harness.trace.page import document
from harness.trace.page.highlighting import highlighted
from tests.support import method, queens, reference

MARKUP = "</script><img src=x onerror=alert(1)><!-- $script"


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.text, self.tags, self.attributes = text, [], set()
        self.feed(text)
        self.contents = json.loads(re.search(r'application/json">(.*?)</script>', text)[1])
        self.facts = {fact["label"]: fact["text"] for fact in self.contents["facts"]}

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes |= {name for name, _ in attrs}


def written(kata, *words):
    result = kata("trace", *words, "--html", "trace.html")
    assert "Wrote the page to trace.html." in result.stdout
    return Page((kata.folder / "trace.html").read_text("utf-8"))


def test_the_page_fetches_nothing(kata):
    page = written(kata, "n_queens_ii", "--approach", "sets")
    assert not page.attributes & {"src", "href"}
    assert not re.search(r"https?:|url\(|@import", page.text)
    assert "default-src 'none'" in page.text
    assert "unsafe" not in page.text


def test_it_has_the_input_and_both_answers(kata):
    kata.write(queens("return 7"))
    page = written(kata, "n_queens_ii", 4)
    assert page.facts == {"Input": "n = 4", "Expected": "2", "Got": "7"}
    assert page.contents["whose"] == "your code"
    assert page.contents["verdict"]["text"] == "Wrong answer"


def test_one_right_answer_of_many_is_called_an_example(kata):
    page = written(kata, "course_schedule_ii", "--approach", "kahn")
    assert page.facts["Expected"].endswith("(for example)")


def test_a_round_trip_has_its_encoding(kata):
    name = "serialize_and_deserialize_binary_tree"
    kata.write(reference(name), name)
    assert written(kata, name, "[1]").facts["Encoded"] == '"1 . ."'


def test_markup_in_the_source_opens_no_element(kata):
    kata.write(
        method("lengthOfLongestSubstring(self, s)", f"print({MARKUP!r})\nreturn 0"),
        "longest_substring_without_repeating_characters",
    )
    page = written(kata, "longest_substring_without_repeating_characters", json.dumps(MARKUP))
    assert page.tags.count("script") == 2
    assert page.tags.count("img") == 0
    assert page.contents["log"]["events"][1]["printed"] == MARKUP + "\n"


def test_the_longest_run_fits_in_a_few_megabytes(kata):
    page = written(kata, "n_queens_ii", 8, "--approach", "sets")
    assert page.contents["left_out"]
    assert len(page.text) < 3_000_000


def test_a_file_that_does_not_load_gets_no_page(kata):
    kata.write(queens("return ("))
    result = kata("trace", "n_queens_ii", "--html", "trace.html")
    assert result.returncode == 1
    assert "No page was written" in result.stdout
    assert not (kata.folder / "trace.html").exists()


@pytest.mark.parametrize("path", ["katas/n_queens_ii.py", "no/such/folder.html"])
def test_a_bad_path_is_refused_and_the_solution_is_safe(kata, path):
    kata.write(queens("return 2"))
    result = kata("trace", "n_queens_ii", "--html", path)
    assert result.returncode == 2
    assert path in result.stderr
    assert kata.file().read_text() == queens("return 2")


def test_every_script_and_style_is_inlined():
    assert {path.stem for path in document.FOLDER.glob("scripts/*")} == set(document.SCRIPTS)
    assert {path.stem for path in document.FOLDER.glob("styles/*")} == set(document.STYLES)


def test_no_script_writes_markup():
    scripts = "".join(path.read_text("utf-8") for path in document.FOLDER.glob("scripts/*"))
    assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write", scripts)


def test_highlighting_keeps_every_character_on_its_line():
    source = 'x = """a\n# b"""  # it\'s\n\n\tif f"{x!r}" in iffy(2): pass'
    lines = highlighted(source.replace("\n", "\r\n"))
    assert ["".join(text for text, _ in line) for line in lines] == source.split("\n")
    assert lines[1] == [('# b"""', "string"), ("  ", ""), ("# it's", "comment")]
    assert ("iffy", "function") in lines[3]
