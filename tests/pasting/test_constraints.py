from itertools import pairwise

import pytest

from harness.pasting.constraints.phrases import parts_of, plain_wording
from harness.pasting.constraints.rewordings import REWORDINGS
from harness.pasting.constraints.sentences import WORDINGS
from harness.problem.suite import large_cases, small_cases
from tests.pastes import BOUNDS, kata_of, paste


def inputs(**parts):
    kata = kata_of(paste(**parts))
    cases = [case.args for case in small_cases(kata) + large_cases(kata)]
    assert kata.model.unread == {}
    assert len(cases) > 50
    return cases


@pytest.mark.parametrize("wording", [*WORDINGS, *REWORDINGS], ids=lambda wording: wording.example)
def test_each_phrase_fits_its_example(wording):
    assert parts_of(wording.phrase, plain_wording(wording.example)) is not None


@pytest.mark.parametrize(
    ("flat", "power"),
    [("104", "10^4"), ("231 - 1", "2^31 - 1"), ("5 * 1012", "5 * 10^12"), ("250", "250")],
)
def test_flattened_powers(flat, power):
    kata = kata_of(paste(constraints=["1 ≤ nums.length ≤ 100", f"0 <= nums[i] <= {flat}"]))
    assert list(kata.model.read) == ["1 <= nums.length <= 100", f"0 <= nums[i] <= {power}"]


@pytest.mark.parametrize(
    ("constraint", "reason"),
    [
        ("Input is such that nums has a peak.", "is not understood"),
        ("nums[i] <= 4", "does not hold for an example, as it was read"),
        ("nums[i] <= m", "has a letter that nothing defines"),
    ],
)
def test_what_is_not_read_turns_random_cases_off(constraint, reason):
    kata = kata_of(paste(constraints=[*BOUNDS, constraint]))
    assert kata.model.unread == {constraint: reason}
    assert len(small_cases(kata)) == 1


@pytest.mark.parametrize(
    "promise",
    [
        "You may assume that there is exactly one answer.",
        "It is guaranteed that a peak exists.",
        "You are given a shuffled array nums.",
        "Each value appears twice, except for three.",
    ],
)
def test_a_promise_that_cannot_be_kept_is_named(promise):
    assert list(kata_of(paste(promise)).model.unread) == [promise]


def test_a_sorted_array_of_distinct_values():
    cases = inputs(statement="You are given a sorted array nums of distinct integers.")
    assert all(a < b for (nums,) in cases for a, b in pairwise(nums))


@pytest.mark.parametrize(
    "denial",
    [
        "not necessarily sorted",
        "maybe not sorted",
        "whose values aren't all distinct",
    ],
)
def test_what_is_denied_is_no_promise(denial):
    kata = kata_of(paste(f"You are given an array nums, {denial}."))
    assert kata.spec.constraints == kata_of(paste()).spec.constraints


def test_what_the_task_says_of_the_answer_does_not_narrow_the_input():
    cases = inputs(statement="Given nums, return the number of distinct values.")
    assert any(len(set(nums)) < len(nums) for (nums,) in cases)


def test_a_search_tree():
    kata = kata_of(
        paste(
            "Given the root of a binary search tree, return its height.",
            ["The number of nodes in the tree is in the range [1, 99].", "0 <= Node.val <= 500"],
            "height(self, root: Optional[TreeNode]) -> int",
            ("root = [2,1,3]", "2"),
        )
    )
    assert kata.random_cases
    assert "binary search tree" in kata.validation_error(([1, 2, 3],))


def test_a_grid_is_rectangular():
    cases = inputs(
        statement="Count the wet cells of a grid.",
        constraints=["1 <= grid.length, grid[0].length <= 9", "grid[i][j] is 0 or 1."],
        signature="wet(self, grid: List[List[int]]) -> int",
        example=("grid = [[0,1],[1,1]]", "3"),
    )
    assert all(len(set(map(len, grid))) == 1 for (grid,) in cases)


def test_records_keep_to_another_length():
    cases = inputs(
        statement="Each spans[i] = [li, ri] covers some letters of s. Count those.",
        constraints=[
            "1 <= s.length, spans.length <= 105",
            "0 <= li < ri < s.length",
            "s consists of digits and '#'.",
        ],
        signature="covered(self, s: str, spans: List[List[int]]) -> int",
        example=('s = "1#2", spans = [[0,1]]', "2"),
    )
    assert all(0 <= left < right < len(s) for s, spans in cases for left, right in spans)


def test_edges_make_a_tree():
    for (edges,) in inputs(
        statement="There is a tree of n huts, where edges[i] = [ai, bi] joins two of them.",
        constraints=["2 <= n <= 500", "edges.length == n - 1", "0 <= ai, bi < n"],
        signature="ends(self, edges: List[List[int]]) -> int",
        example=("edges = [[1,0],[1,2]]", "2"),
    ):
        reached = {0}
        for _ in range(len(edges)):
            if len(reached) > len(edges):
                break
            for edge in edges:
                reached.update(edge if reached.intersection(edge) else ())
        assert reached == set(range(len(edges) + 1))


@pytest.mark.parametrize(
    ("statement", "returns", "output", "answers"),
    [
        ("Return the peaks in any order.", "List[int]", "[1]", "any order"),
        ("Return all the peaks.", "List[int]", "[1]", "exact"),
        ("Return a list of all running totals.", "List[int]", "[1]", "exact"),
        ("Return all possible sums of two.", "List[int]", "[1]", "any order"),
        ("Mix the groups. Return pairs in any order.", "List[List[int]]", "[[1]]", "any order"),
        ("They may arrive in any order. Return them sorted.", "List[int]", "[1]", "exact"),
        ("Find the peaks. The order does not matter.", "List[int]", "[1]", "any order"),
        ('Return either "yes" or "no".', "str", '"no"', "exact"),
        ("You may not return them in any order.", "List[int]", "[1]", "exact"),
        ("Ties can be broken arbitrarily.", "str", '"a"', "many"),
        ("Find a peak.", "int", "0 or 2", "many"),
        ("Return any of the peaks.", "int", "1", "many"),
        ("Return the index of any peak.", "int", "1", "many"),
        ("Return the greatest sum of any two.", "int", "1", "exact"),
        ("Return all the peaks in rising order.", "List[int]", "[1]", "exact"),
        ("Do the operations in any order. Return nums.", "List[int]", "[1]", "exact"),
        ("Return the groups in any order.", "List[List[int]]", "[[1]]", "any order at two levels"),
        ("If there are several, return any of them.", "List[int]", "[1]", "many"),
        ("Any valid answer will be accepted.", "str", '"a"', "many"),
        ("Any answer within 10-5 will be accepted.", "float", "1.50000", "exact"),
    ],
)
def test_which_answers_are_right(statement, returns, output, answers):
    signature = f"peaks(self, nums: List[int]) -> {returns}"
    kata = kata_of(paste(statement, signature=signature, example=("nums = [1]", output)))
    assert kata.spec.answers == answers


def test_items_keep_below_another_argument():
    cases = inputs(
        constraints=["1 <= nums.length <= 105", "1 <= nums[i] <= top <= 109"],
        signature="peaks(self, nums: List[int], top: int) -> int",
        example=("nums = [1,2], top = 2", "2"),
    )
    assert all(max(nums) <= top for nums, top in cases)
