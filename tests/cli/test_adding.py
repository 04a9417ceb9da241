import ast
import json
import subprocess
import sys

import pytest

from tests.pastes import BOUNDS, paste
from tests.support import method, prose


def peaks(body):
    return method("peaks(self, nums)", body)


RIGHT = peaks("return len(set(accumulate(nums, max)))")
WRONG = peaks("return len(set(nums))")


def add(kata, text, *words, reference=None):
    if reference:
        (kata.folder / "reference.py").write_text(reference)
        words += ("--reference", "reference.py")
    return kata("add", "-", *words, input=text)


def checked(kata, source, name="new_peaks"):
    kata.write(source, name)
    report = json.loads(kata("check", name, "--json").stdout)
    return report["verdict"], [note["code"] for note in report["notes"]]


def written(kata):
    return sorted(path.name for path in (kata.folder / "katas").glob("[!.]*"))


def test_examples_alone_and_then_a_reference(kata):
    (kata.folder / "paste.txt").write_text(paste(), encoding="utf-8-sig", newline="\r\n")
    assert "read 104 as 10^4, 109 as 10^9" in kata("add", "paste.txt").stdout
    assert checked(kata, WRONG) == ("accepted", ["examples_only"])
    assert checked(kata, peaks("return nums[1] + 1"))[0] == "runtime_error"
    (kata.folder / "right.py").write_text(RIGHT)
    assert kata("add", "new_peaks", "--reference", "right.py").returncode == 0
    assert checked(kata, WRONG)[0] == "wrong_answer"
    assert "kata add new_peaks --reference katas/new_peaks.py" in prose(kata("check").stdout)
    assert checked(kata, RIGHT) == ("accepted", [])
    assert "new_peaks is unchanged" in kata("add", "new_peaks").stdout
    assert kata("add", "gone/new_peaks.txt").returncode == 2


def test_every_command_takes_it(kata):
    add(kata, paste(), reference=RIGHT)
    kata.write(WRONG, "new_peaks")
    assert json.loads(kata("why", "new_peaks", "--json").stdout)["verdict"] == "wrong_answer"
    kata.write(RIGHT, "new_peaks")
    for words, shown in {
        "show new_peaks": "10^9",
        "next": "New Peaks",
        "hint new_peaks": "no hints",
        "run new_peaks [3,1,4]": "2",
        "trace new_peaks [3,1,4]": "peaks",
        "check new_peaks": "Accepted",
        "compare new_peaks": "reference",
        "reveal new_peaks": "accumulate",
        "history": "peaks",
        "list": "peaks",
    }.items():
        done = kata(*words.split())
        assert shown.lower() in prose(done.stdout + done.stderr).lower(), words
    command = [sys.executable, "-m", "pytest", "-q", "katas/new_peaks.py"]
    assert subprocess.run(command, cwd=kata.folder, check=False).returncode == 0


@pytest.mark.parametrize("mended", ['"nums[i] != 77",\n]\nwaived = []', "]\nwaived = ['Calm.']"])
def test_a_constraint_is_mended_or_waived(kata, mended):
    done = add(kata, paste(constraints=[*BOUNDS, "Calm."]), reference=RIGHT)
    assert "`Calm.` is not understood" in done.stdout
    assert checked(kata, WRONG) == ("accepted", ["examples_only", "unchecked_promise"])
    toml = kata.file("new_peaks").with_suffix(".toml")
    toml.write_text(toml.read_text().replace('"Calm.",\n]\nwaived = []', mended))
    assert checked(kata, WRONG)[0] == "wrong_answer"


@pytest.mark.parametrize(
    ("text", "reference", "complaint"),
    [
        (paste(example=("", "3")), None, "input of example 1 is empty"),
        (paste().replace("Input:", ""), None, "no example"),
        (paste().replace("List[int]", "Ridge"), None, "Ridge is unknown"),
        (paste("x " * 100_000), None, "limit of 200 KB"),
        (paste(constraints=BOUNDS * 51), None, "over 100 lines of constraints"),
        (paste(title="1. Two Sum"), None, "kata start two_sum"),
        (paste(), peaks("return 0"), "must pass the examples"),
    ],
    ids=["empty", "example", "type", "size", "constraints", "shipped", "reference"],
)
def test_bad_input_writes_nothing(kata, text, reference, complaint):
    done = add(kata, text, reference=reference)
    assert done.returncode == 2
    assert written(kata) == []
    assert complaint in prose(done.stderr)


def test_it_never_overwrites(kata):
    kata.write("mine", "new_peaks")
    assert add(kata, paste()).returncode == 2
    assert written(kata) == ["new_peaks.py"]
    assert kata.file("new_peaks").read_text() == "mine"


@pytest.mark.parametrize(
    ("title", "name"),
    [("../../Up", "up"), ('A """; import os #\\', "a_import_os"), ("Random", "random_problem")],
)
def test_a_title_stays_in_its_place(kata, title, name):
    assert add(kata, paste(title=title)).returncode == 0
    docstring, solution = ast.parse(kata.file(name).read_text()).body
    assert title[:3] in docstring.value.value
    assert solution.name == "Solution"


@pytest.mark.parametrize(
    ("signature", "example", "right", "wrong"),
    [
        ("f(self, nums: List[int]) -> None", "[2,1]", "nums.reverse()", "nums.sort(reverse=True)"),
        ("f(self, nums: List[int]) -> float", "1.50000", "return mean(nums)", "return 1.5"),
        ("f(self, nums: ListNode) -> ListNode", "[2]", "return nums.next", "return ListNode(2)"),
    ],
)
def test_kinds_of_answer(kata, signature, example, right, wrong):
    above = "from statistics import mean\n"
    right, wrong = (method("f(self, nums)", body, above) for body in (right, wrong))
    bounds = ["1 <= nums.length <= 50", "0 <= nums[i] <= 9"]
    add(kata, paste("Do it.", bounds, signature, ("nums = [1,2]", example)), reference=right)
    assert checked(kata, right)[0] == "accepted"
    assert checked(kata, wrong)[0] == "wrong_answer"


def test_a_class_in_markdown(kata):
    source = """class Shelf:
    def __init__(self, books: List[int]):
        self.books = books
    def at(self, place: int) -> int:
        return self.books[place]
"""
    text = f"""# Shelf
**Example 1:**
```
Input
["Shelf", "at"]
[[[4, 7]], [0]]
Output
[null, 4]
```
**Constraints:**
- `1 <= books.length, books[i] <= 10^3`
- `0 <= place < books.length`
- At most `100` calls will be made to `at`.
```python
{source}```"""
    add(kata, text, reference=source)
    assert checked(kata, source, "shelf")[0] == "accepted"
    assert checked(kata, source.replace("[place]", "[0]"), "shelf")[0] == "wrong_answer"
