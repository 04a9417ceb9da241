"""Each kind of entry compares answers in its own way."""

import pytest

from harness.judge.case_report import Value
from harness.problem import Design, Method
from harness.shapes import Int
from tests.support import load

CALLS = (2, [["add", 1], ["mean"], ["items"], ["has", 5]])
RESULTS = [None, None, 1.0, [1], False]


def compare(kata, args, expected, got):
    return load(kata).entry.compare(args, expected, got)


@pytest.mark.parametrize(
    ("kata", "args", "expected", "same", "other"),
    [
        ("triangle", (4,), 10, 10, 9),
        ("sort_in_place", ([2, 1],), [1, 2], [1, 2], [2, 1]),
        ("keep_odds", ([1, 2, 3],), [1, 3], [3, 1], [1]),
        ("any_tree", ([1, 2],), [1, None, 2], [2, 1], [1, 2]),
        ("pack_words", (["a", ""],), ["a", ""], ["a", ""], ["a"]),
        ("last_few", CALLS, RESULTS, [None, 7, 1.000001, [1], None], [None, None, 1, [1], True]),
    ],
)
def test_right_and_wrong_answers(kata, args, expected, same, other):
    assert compare(kata, args, expected, same) is None
    assert compare(kata, args, expected, other).wrong_type is False


@pytest.mark.parametrize(
    ("kata", "args", "expected", "got", "words"),
    [
        ("triangle", (4,), 10, "10", 'must be int, but it is the str "10"'),
        ("keep_odds", ([1],), [1], ["_"], "The items that you keep are a list with the str"),
        ("any_tree", ([1],), [1], ["1"], "Each node must hold an int"),
        ("pack_words", (["a"],), ["a"], "a", "must be list[str]"),
        ("last_few", CALLS, RESULTS, [None, None, 1.0, 1, False], "must be list[int]"),
    ],
)
def test_an_answer_of_the_wrong_type(kata, args, expected, got, words):
    difference = compare(kata, args, expected, got)
    assert difference.wrong_type
    assert words in difference.message


def test_a_checker_has_the_word():
    assert compare("any_tree", ([1, 2],), [2, 1], [1, 2]).message == "Your tree reads as [2, 1]."


def test_each_method_of_a_class_has_its_own_checker():
    def is_below(args, expected, got):
        return None if got < args[0] else "Too large."

    below = Method("below", top=Int(), returns=Int(), checker=is_below)
    entry = Design("Picker", below, Method("count", returns=Int()), max_calls=9)
    args, expected = ([["below", 5], ["count"]],), [None, 4, 1]
    assert entry.compare(args, expected, [None, 2, 1]) is None
    assert entry.compare(args, expected, [None, 5, 1]).message.endswith("Too large.")
    assert "count() gave 0 and not 1" in entry.compare(args, expected, [None, 4, 0]).message


def test_a_failing_call_is_shown_with_the_few_before_it():
    calls = [["add", item] for item in range(6)] + [["has", 5], ["mean"]]
    before = [None] * 7 + [True]
    assert compare("last_few", (1, calls), [*before, 5.0], [*before, 2.5]).picture == (
        "… 3 earlier calls",
        "calls[3]  add(2)",
        "calls[4]  add(3)",
        "calls[5]  add(4)",
        "calls[6]  add(5)",
        "calls[7]  has(5) → true",
        "calls[8]  mean() → 2.5   ✗ expected 5.0",
    )


def test_the_first_k_are_shown_with_their_count():
    assert (
        Value.of_answer(load("keep_odds").entry, [1, 3]).text(60) == "2, with nums starting [1,3]"
    )


@pytest.mark.parametrize(
    ("kata", "line"),
    [
        ("loop_length", "def loopLength(self, head: ListNode | None) -> int:"),
        ("first_bad", "def firstBad(self, n: int) -> int:"),
        ("summit", "def summit(self, hill: MountainArray) -> int:"),
        ("sort_in_place", "def sort(self, nums: list[int]) -> None:"),
        ("keep_odds", "def keepOdds(self, nums: list[int]) -> int:"),
        ("last_few", "def __init__(self, size: int) -> None:"),
        ("pack_words", "def decode(self, s: str) -> list[str]:"),
    ],
)
def test_a_stub_has_what_is_passed_and_nothing_else(kata, line):
    assert line in load(kata).entry.stub()
