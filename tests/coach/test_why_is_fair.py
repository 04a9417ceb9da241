"""A clue must not blame code that is right, or only say what the check has shown."""

import pytest

from harness.catalogue.catalogue import Catalogue
from harness.coach.repair.code import Code
from harness.coach.repair.idle_code import count_of_idle_code, without_added_zeros
from harness.coach.repair.slip_edits import slip_edits
from harness.coach.repair.speed_edits import speed_edits
from harness.coach.why import experiments, investigation
from tests.support import method, yours


@pytest.fixture
def clues_of(monkeypatch):
    monkeypatch.setattr(investigation, "BACKSTOP_SECONDS", 120)
    monkeypatch.setattr(experiments, "SEARCH_STEPS", 0)

    def by_code(kata, source):
        found = investigation.investigate(Catalogue().load(kata), yours(source))
        assert found.report.verdict != "accepted"
        return {clue.code: clue for clue in found.clues}

    return by_code


def test_histories_that_a_new_value_tells_apart_are_not_called_alike(clues_of):
    source = """
        class MedianFinder:
            def __init__(self):
                self.values = []
            def addNum(self, num):
                self.values.append(num)
            def findMedian(self):
                count = len(self.values)
                return (self.values[count // 2] + self.values[(count - 1) // 2]) / 2
    """
    clues = clues_of("find_median_from_data_stream", source)
    assert not clues.keys() & {"spoiled_state", "parting"}


def test_a_right_table_that_is_read_wrongly_is_not_blamed_alone(clues_of):
    body = """
        table = [1] * len(nums)
        for i in range(len(nums)):
            for j in range(i):
                if nums[j] < nums[i]:
                    table[i] = max(table[i], table[j] + 1)
        return table[-1]
    """
    clues = clues_of("longest_increasing_subsequence", method("lengthOfLIS(self, nums)", body))
    assert clues["subproblem"].text.endswith("set wrongly, or used wrongly?")
    assert clues["subproblem"].lines == [3, 8]


@pytest.mark.parametrize(
    ("call", "text"),
    [
        ("s.reverse()", "`reverse` is a method of `list`, and this value's type is `str`."),
        ("s.len()", "Python asks for a length with the function `len(...)`."),
        ("s[9999]", None),
    ],
)
def test_the_input_is_not_given_as_a_clue_to_an_exception(clues_of, call, text):
    clues = clues_of("valid_parentheses", method("isValid(self, s)", f"return {call}"))
    assert getattr(clues.get("exception"), "text", None) == text


@pytest.mark.parametrize(
    "body",
    [
        "seen = [[1]]\nreturn seen[n-1].pop(0)",
        "return n.split('(').pop(0)",
        "for i in range(len()):\n    pass",
        "def inner(n):\n    'Only a docstring.'\nreturn 1 in n",
    ],
)
def test_odd_code_gets_edits_that_change_it(body):
    code = Code(method("f(self, n)", f"{body}\nreturn n"))
    edits = [*slip_edits(code), *speed_edits(code)]
    assert any(code.edited(edit) != code.source for edit in edits)


def test_an_exception_gets_the_values_that_the_run_made(clues_of):
    body = """
        for i in range(len(nums)):
            if nums[i] == nums[i + 1]:
                return True
    """
    clue = clues_of("contains_duplicate", method("containsDuplicate(self, nums)", body))[
        "exception"
    ]
    assert clue.text == "When this line raises IndexError, nums has 1 item and i is 0."
    assert clue.lines == [4]


@pytest.mark.parametrize(
    ("kata", "signature", "body", "changes"),
    [
        (
            "binary_search",
            "search(self, nums, target)",
            """
            lo, hi = 0, len(nums) - 1
            while lo <= hi:
                mid = (lo + hi) // 2
                if nums[mid] == target:
                    return mid
                if nums[mid] < target:
                    lo = mid
                else:
                    hi = mid
            return -1
            """,
            ["lo = mid + 1", "hi = mid - 1"],
        ),
        (
            "house_robber",
            "rob(self, nums)",
            """
            if len(nums) == 1:
                return nums[0]
            best = [0] * len(nums)
            best[0] = nums[0]
            best[1] = nums[1]
            for i in range(2, len(nums)):
                best[i] = max(best[i - 1], best[i - 2] + nums[i])
            return best[-1]
            """,
            ["best[1] = max(nums[0], nums[1])"],
        ),
    ],
)
def test_the_fix_is_the_one_that_a_person_would_make(monkeypatch, kata, signature, body, changes):
    monkeypatch.setattr(investigation, "BACKSTOP_SECONDS", 120)
    found = investigation.investigate(Catalogue().load(kata), yours(method(signature, body)))
    assert all(change in found.fix.source for change in changes)


def test_a_fix_gains_no_idle_code():
    assert count_of_idle_code("a[1] = a[1]\nmid = (lo + lo) // 2\narea = side * side") == 2
    assert without_added_zeros("a = b[i-0][j - 0]", "a = b[i-1][j - 0]") == "a = b[i][j - 0]\n"
