import pytest

from harness.catalogue import solutions
from tests.support import (
    ANSWERS,
    TOTAL,
    check,
    edited,
    has_repeat,
    load,
    method,
    notes,
    queens,
    reference,
    spin,
    triangle,
)

TOTALS = [1, 3, 6, 10, 15, 21, 28, 36, 45]
WRONG = solutions.flawed(load("n_queens_ii"), "wrong")


@pytest.mark.parametrize("wrong", WRONG, ids=lambda wrong: wrong.name)
def test_each_known_mistake_is_named_as_itself(wrong):
    assert notes(check(wrong.source)) == {"known_mistake": " ".join(wrong.docstring.split())}


def test_a_mistake_is_known_by_its_answers_however_it_is_written():
    assert notes(check(triangle("return n * (n - 1) // 2"), "triangle")) == {
        "known_mistake": "Your answers match code that stops short. Is n itself added?"
    }


@pytest.mark.parametrize(
    "source",
    [
        queens("return 0"),
        queens(f"return {ANSWERS} + (n == 5)"),
        # These are the answers of a forgotten undo, from code that undoes all it does.
        edited("n_queens_ii", "or row + col in up", "or row + col in up or col in up"),
    ],
    ids=["constant", "one slip", "same answers"],
)
def test_a_weak_match_gets_silence(source):
    report = check(source)
    assert report.verdict == "wrong_answer"
    assert report.notes == ()


@pytest.mark.parametrize(
    ("kata", "source", "words"),
    [
        ("triangle", triangle(f"print({TOTAL})"), "You printed the answer"),
        ("triangle", triangle("print n"), "Python 2"),
        ("triangle", triangle("return sys.maxint"), "Python 2"),
        ("triangle", triangle("return [1, 2][n / 2]"), "Did you mean //"),
        ("triangle", triangle("return {1: 1}.keys()[0]"), "list(...)"),
        ("power_set", method("powerSet(self, nums)", "return [[]] * 2 ** len(nums)"), "same list"),
        ("mirror_tree", method("mirror(self, root)", "root = root"), "end in a return"),
        ("sort_in_place", method("sort(self, nums)", "return sorted(nums)"), "in place"),
    ],
    ids=lambda value: value[-20:],
)
def test_slips_that_any_kata_can_see(kata, source, words):
    assert words in notes(check(source, kata))["known_mistake"]


def test_an_empty_tree_is_not_taken_for_a_missing_return():
    report = check(method("mirror(self, root)", "return root and root.left"), "mirror_tree")
    assert report.verdict == "wrong_answer"
    assert report.notes == ()


@pytest.mark.parametrize(
    "body", ["if len(set(nums)) < len(nums): return True", "return int(len(set(nums)) < len(nums))"]
)
def test_a_stand_in_for_a_bool_passes_with_a_note(body):
    report = check(has_repeat(body), "has_repeat")
    assert report.verdict == "accepted"
    assert list(notes(report)) == ["loose_type"]


def test_a_method_of_a_class_gets_that_note_too():
    report = check(edited("last_few", "item in self.kept", "item in self.kept or None"), "last_few")
    assert report.verdict == "accepted"
    assert list(notes(report)) == ["loose_type"]


def test_a_missing_return_that_gives_wrong_answers_still_fails():
    report = check(has_repeat("len(set(nums)) < len(nums)"), "has_repeat")
    assert report.verdict == "wrong_answer"
    assert list(notes(report)) == ["known_mistake"]


def test_own_tests_that_list_the_answers_are_no_lookup_table():
    body = "total = 0\nfor row in range(n):\n    for col in range(row + 1):\n        total += 1"
    source = triangle(f"{body}\nreturn total", f"KNOWN = {TOTALS}\n")
    report = check(source, "triangle")
    assert report.verdict == "accepted"
    assert report.notes == ()


def test_a_chain_of_ifs_is_a_lookup_table():
    body = "".join(f"if n == {n}: return {total}\n" for n, total in enumerate(TOTALS, 1))
    assert list(notes(check(triangle(body), "triangle"))) == ["lookup_table"]


def test_code_that_is_far_behind_is_told_so():
    source = has_repeat(spin("0.5 * (len(nums) > 999)") + "return len(set(nums)) < len(nums)")
    assert "on a long list that ends in a repeat" in notes(check(source, "has_repeat"))["slow"]


@pytest.mark.parametrize(
    "body",
    [
        "return target in nums",
        "return target in set(nums)",
        "nums.sort()\nreturn target in nums[:]",
    ],
)
def test_a_scan_is_told_so_where_the_target_is_log_n(body):
    report = check(method("find(self, nums, target)", body), "find_sorted")
    assert "reads of a list" in notes(report)["slow"]


def test_a_binary_search_is_no_scan():
    assert check(reference("find_sorted"), "find_sorted").notes == ()
