import ast

import pytest

from harness.coach import code_patterns, requests
from harness.problem import Request
from tests.support import check, has_repeat, load, notes, run, yours

ANSWER = "return len(set(nums)) < len(nums)"


@pytest.mark.parametrize(
    ("pattern", "code", "matches"),
    [
        ("sorted()", "sorted(a, key=f)", True),
        ("sorted()", "def sorted(a): ...\nsorted(a)", False),
        ("sorted()", "sorted_items = 'sorted(a)'  # sorted(a)", False),
        ("sqrt()", "math.sqrt(x)", True),
        ("_.sort()", "rows[0].sort(reverse=True)", True),
        ("_.sort()", "sort(a)", False),
        ("_.sort()", "class A:\n    def sort(self): self.sort()", False),
        ("_ // variable", "total // nums[at]", True),
        ("_ // variable", "total //= item", True),
        ("_ // variable", "total // (1 + 1)", False),
        ("_ // variable", "total / item", False),
        ("_[::-1]", "word[::-1]", True),
        ("_[::-1]", "word[::-2], word[1::-1]", False),
        ("_.val = _", "a.val, b.val = 1, 2", True),
        ("_.val = _", "node.val += 1", True),
        ("_.val = _", "x = node.val", False),
        ("_.val = _", "self.val = 1", False),
    ],
)
def test_code_patterns(pattern, code, matches):
    assert bool(code_patterns.find(ast.parse(code), [pattern])) == matches


@pytest.mark.parametrize(
    "line",
    ["nums.sort()", "nums = sorted(nums)", "try: nums.sort()\nexcept Exception: pass"],
)
def test_code_that_goes_against_a_request_passes_with_its_note(line):
    report = check(has_repeat(f"{line}\n{ANSWER}"), "has_repeat")
    assert report.verdict == "accepted"
    assert notes(report) == {"request": "This passes, but it sorts. Can you do it in one pass?"}


@pytest.mark.parametrize(
    "source",
    [
        has_repeat(f"if not nums: nums.sort()\n{ANSWER}"),
        has_repeat(f"sorted(nums[:3])\n{ANSWER}"),
        has_repeat(ANSWER, "from __future__ import annotations\n") + "sorted(range(99))",
    ],
    ids=["never runs", "a few items", "the file's own test"],
)
def test_a_match_that_does_no_harm_gets_silence(source):
    report = check(source, "has_repeat")
    assert report.verdict == "accepted"
    assert report.notes == ()


def test_one_input_is_too_little_for_the_note():
    report = run(has_repeat(f"nums.sort()\n{ANSWER}"), "has_repeat", "[5,4,3,2,1,0]")
    assert report.verdict == "accepted"
    assert report.notes == ()


@pytest.mark.parametrize(
    ("pattern", "line"),
    [
        ("_ // variable", "x = 1 // len(nums)"),
        ("_ // variable", "x = 1; x //= len(nums)"),
        ("_[::-1]", "nums = nums[::-1]"),
        ("_.val = _", "ListNode().val = 1"),
        ("_.val = _", "ListNode().val += 1"),
    ],
)
def test_each_form_of_pattern_is_caught_as_it_runs(pattern, line):
    kata, request = load("has_repeat"), Request("asked", [pattern])
    assert requests.breaks(kata, request, yours(has_repeat(f"{line}\n{ANSWER}")))
    assert not requests.breaks(kata, request, yours(has_repeat(f"if not nums: {line}\n{ANSWER}")))
