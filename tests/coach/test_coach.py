import pytest

from harness.catalogue import catalogue, solutions
from harness.measure import growth
from tests.support import ANSWERS, check, method, notes, queens, reference

WRONG = solutions.flawed(catalogue.load("n_queens_ii"), "wrong")


@pytest.mark.parametrize("wrong", WRONG, ids=lambda each: each.name)
def test_each_known_mistake_is_named_as_itself(wrong):
    assert notes(check(wrong.source)) == {"known_mistake": " ".join(wrong.docstring.split())}


@pytest.mark.parametrize(
    "source",
    [
        queens("return 0"),
        queens(f"return {ANSWERS} + (n == 5)"),
        # These are the answers of a forgotten undo, from code that undoes all it does.
        reference("n_queens_ii").replace("or row + col in up", "or row + col in up or col in up"),
    ],
    ids=["constant", "one slip", "same answers"],
)
def test_a_weak_match_gets_silence(source):
    report = check(source)
    assert (report.verdict, report.notes) == ("wrong_answer", ())


@pytest.mark.parametrize(
    ("kata", "source", "words"),
    [
        ("n_queens_ii", queens(f"print({ANSWERS})"), "You printed the answer"),
        ("n_queens_ii", queens("print n"), "Python 2"),
        ("n_queens_ii", queens("return sys.maxint"), "Python 2"),
        ("n_queens_ii", queens("return [1, 2][n / 2]"), "Did you mean //"),
        ("n_queens_ii", queens("return {1: 1}.keys()[0]"), "list(...)"),
        (
            "subsets",
            method("subsets(self, nums)", "return [[]] * 2 ** len(nums)"),
            "the very same list",
        ),
        (
            "reverse_linked_list",
            method("reverseList(self, head)", "head = head"),
            "end in a return",
        ),
    ],
)
def test_slips_that_any_kata_can_see(kata, source, words):
    assert words in notes(check(source, kata))["known_mistake"]


def test_an_empty_list_is_not_taken_for_a_missing_return():
    source = method("reverseList(self, head)", "return head if head and head.next else None")
    assert "end in a return" not in str(check(source, "reverse_linked_list").notes)


def test_own_tests_that_list_the_answers_are_no_lookup_table():
    assert (
        check(reference("n_queens_ii") + "\nKNOWN = [1, 0, 0, 2, 10, 4, 40, 92, 352]").notes == ()
    )


def test_a_chain_of_ifs_is_a_lookup_table():
    body = "".join(
        f"if n == {n}: return {count}\n"
        for n, count in enumerate([1, 0, 0, 2, 10, 4, 40, 92, 352], 1)
    )
    assert list(notes(check(queens(body)))) == ["lookup_table"]


def test_quadratic_two_sum_is_told_so():
    report = check(reference("two_sum", "brute_force"), "two_sum", time_limit=1)
    assert report.verdict == "time_limit" or "slow" in notes(report)


@pytest.mark.parametrize(
    ("cost", "sizes", "name"),
    [
        (lambda n: 3e-6, [2**k for k in range(2, 14)], "1"),
        (lambda n: 1e-7 * n * n.bit_length(), [2**k for k in range(2, 14)], "n"),
        (lambda n: 1e-5 + 1e-8 * n**2, [2**k for k in range(2, 14)], "n²"),
        (lambda n: 1e-8 * n**3, [2**k for k in range(2, 9)], "n³"),
        (lambda n: 1e-7 * 2**n, [4, 8, 12, 16, 20], "exponential"),
        (lambda n: 1e-7 * n**1.5, [2**k for k in range(2, 14)], None),
        (lambda n: 1e-6 * n, [2, 3, 4], None),
        (lambda n: 1.5e-5 + 1e-7 * n, [4, 8, 12, 16, 20, 24, 28, 50, 100], None),
        (lambda n: 1e-5 * n**2, list(range(2, 17)), None),
    ],
)
def test_growth_is_named_only_where_the_data_shows_it(cost, sizes, name):
    assert growth.classify({size: cost(size) for size in sizes}) == name


@pytest.mark.parametrize("body", ["return min(nums)", "nums.sort()\nreturn nums[0]"])
def test_a_scan_is_told_so_where_the_target_is_log_n(body):
    kata = "find_minimum_in_rotated_sorted_array"
    assert "reads of a list" in notes(check(method("findMin(self, nums)", body), kata))["slow"]
    assert check(reference(kata), kata).notes == ()
