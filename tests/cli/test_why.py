import json

import pytest

from tests.cli.stored import history
from tests.support import learner_source, prose, reference

SOURCE = learner_source("exact_coin_left_out", "coin_change")


def why(kata, *words):
    return kata("why", "coin_change", *words)


def test_why_names_the_line_keeps_the_change_back_and_counts_as_help(kata):
    kata.write(SOURCE, "coin_change")
    assert "kata why coin_change" in kata("check", "coin_change").stdout
    done = why(kata)
    assert done.returncode == 1
    assert "Line 6   if a - c > 0:" in done.stdout
    assert ">=" not in done.stdout
    assert max(map(len, done.stdout.splitlines())) <= 80
    kata.write(reference("coin_change"), "coin_change")
    assert "Graded shaky, since you asked `why`." in prose(kata("check").stdout)


def test_fix_shows_a_diff_writes_nothing_and_counts_as_a_reveal(kata):
    kata.write(SOURCE, "coin_change")
    assert "+                if a - c >= 0:" in why(kata, "--fix").stdout
    assert kata.file("coin_change").read_text() == SOURCE
    kata.write(reference("coin_change"), "coin_change")
    kata("check")
    assert history(kata)[-1]["grade"] == "lapse"


def test_the_json(kata):
    kata.write(SOURCE, "coin_change")
    plain, fixed = (json.loads(why(kata, "--json", *more).stdout) for more in ([], ["--fix"]))
    assert plain["kata"] == "coin_change"
    assert plain["verdict"] == "wrong_answer"
    assert plain["fix"] is None
    assert plain["clues"][0]["code"] == "line"
    assert plain["clues"][0]["lines"] == [6]
    assert fixed["fix"] == {"source": SOURCE.replace("c > 0", "c >= 0"), "lines": [6]}


@pytest.mark.parametrize(
    ("source", "code", "words"),
    [
        (reference("coin_change"), 0, "nothing to find"),
        ("class Solution\n    pass", 1, "Line 1 class Solution We found nothing to add"),
        (SOURCE.encode("utf-16"), 1, "UTF-8"),
        (None, 1, "Not started"),
    ],
    ids=["right", "syntax", "encoding", "stub"],
)
def test_with_nothing_to_search(kata, source, code, words):
    if source:
        kata.write(source, "coin_change")
    done = why(kata)
    assert done.returncode == code
    assert words in prose(done.stdout)


def test_with_nothing_to_add_it_costs_nothing(kata):
    kata.write("class Solution\n    pass", "coin_change")
    assert json.loads(why(kata, "--json").stdout)["clues"] == []
    kata.write(reference("coin_change"), "coin_change")
    assert "Graded solid" in prose(kata("check").stdout)
