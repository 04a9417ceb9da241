"""Each promise is generated without help. What it means is written here again, apart."""

from collections import Counter
from itertools import combinations, pairwise

import pytest

from harness.problem.case import WorstCase
from harness.problem.suite import small_cases
from tests.pastes import kata_of, paste

NUMS = ["1 <= nums.length <= 300", "-999 <= nums[i] <= 999"]
GRAPH = [
    "2 <= n <= 300",
    "1 <= edges.length <= 900",
    "edges[i].length == 2",
    "0 <= edges[i][j] < n",
]
SPANS = ["1 <= spans.length <= 300", "0 <= starti < endi <= 9999"]
GRID = ["1 <= grid.length, grid[0].length <= 30", "0 <= grid[i][j] <= 9"]
EDGES = "n = 3, edges = [[0,1],[2,1]]"


def components(n, edges):
    groups = [{node} for node in range(n)]
    for edge in edges:
        joined = [group for group in groups if group & {*edge}]
        groups = [*(group for group in groups if group not in joined), set().union(*joined)]
    return len(groups)


def has_no_cycle(n, edges):
    while sources := {a for a, _ in edges} - {b for _, b in edges}:
        edges = [edge for edge in edges if edge[0] not in sources]
    return not edges


def falls(nums):
    return sum(a > b for a, b in pairwise([*nums, nums[0]]))


PROMISES = {
    "There is an undirected tree of n nodes.": (
        GRAPH,
        EDGES,
        lambda n, edges: components(n, edges) == 1 and len(edges) == n - 1,
    ),
    "You are given a connected undirected graph.": (GRAPH, EDGES, lambda *g: components(*g) == 1),
    "There is a directed graph with no cycles.": (GRAPH, EDGES, has_no_cycle),
    "There is an undirected graph without cycles.": (
        GRAPH,
        EDGES,
        lambda n, edges: components(n, edges) == n - len(edges),
    ),
    "You are given a permutation of 1 to n.": (
        ["n == nums.length", "1 <= n <= 300", "1 <= nums[i] <= n"],
        "nums = [2,1]",
        lambda nums: sorted(nums) == list(range(1, len(nums) + 1)),
    ),
    "You are given non-overlapping spans[i] = [starti, endi], sorted by start.": (
        SPANS,
        "spans = [[1,2],[4,5]]",
        lambda spans: all(a[1] < b[0] for a, b in pairwise(spans)),
    ),
    "Each of spans[i] = [starti, endi] is a shift. The spans do not overlap.": (
        SPANS,
        "spans = [[2,5],[1,2]]",
        lambda spans: all(a[1] <= b[0] or b[1] <= a[0] for a, b in combinations(spans, 2)),
    ),
    "You are given a sorted and rotated array.": (NUMS, "nums = [3,1,2]", lambda a: falls(a) <= 1),
    "Given nums, in which each value appears twice except for one.": (
        NUMS,
        "nums = [3,1,3]",
        lambda nums: sorted(Counter(nums).values())[:2] in ([1], [1, 2]),
    ),
    "You may assume that the majority element always exists.": (
        NUMS,
        "nums = [3,1,3]",
        lambda nums: 2 * max(Counter(nums).values()) > len(nums),
    ),
    "It is guaranteed that target exists in nums.": (
        NUMS,
        "nums = [3,1], target = 1",
        lambda nums, target: target in nums,
    ),
    "It is guaranteed that nums[i] != i.": (
        ["2 <= nums.length <= 300", "0 <= nums[i] < nums.length"],
        "nums = [1,0]",
        lambda nums: all(value != at for at, value in enumerate(nums)),
    ),
    "It is guaranteed that t is a permutation of s.": (
        ["1 <= s.length <= 300", "s consists of lowercase letters."],
        's = "ab", t = "ba"',
        lambda s, t: sorted(s) == sorted(t),
    ),
    "There is exactly one 9 in grid.": (
        GRID,
        "grid = [[9,1],[1,1]]",
        lambda grid: sum(row.count(9) for row in grid) == 1,
    ),
    "You are given a grid whose rows and columns are sorted.": (
        GRID,
        "grid = [[1,2],[2,3]]",
        lambda grid: all([*line] == sorted(line) for line in (*grid, *zip(*grid))),
    ),
}


def generated(text):
    kata = kata_of(text, reference="class Solution: ...")
    assert kata.unread == {}
    cases = small_cases(kata)[::2] + [WorstCase(worst, 100) for worst in kata.worst]
    inputs = [case.args for case in cases if case.args]
    assert len(inputs) > 40
    return inputs


def without_a_stub(statement, constraints, given, output="1"):
    return paste(statement, constraints, example=(given, output)).partition("class")[0]


@pytest.mark.parametrize("statement", PROMISES)
def test_generated_inputs_keep_the_promise(statement):
    constraints, given, holds = PROMISES[statement]
    inputs = generated(without_a_stub(statement, constraints, given))
    assert [args for args in inputs if not holds(*args)] == []


def test_the_edges_of_an_undirected_tree_lead_either_way():
    inputs = generated(without_a_stub("There is an undirected tree.", GRAPH, EDGES))
    assert any(len({child for _, child in edges}) < len(edges) for _, edges in inputs)


def test_a_node_that_goes_by_value_is_one_of_the_tree():
    signature = "depth(self, root: TreeNode, p: TreeNode) -> int"
    bounds = ["The number of nodes is in the range [1, 99].", "0 <= Node.val <= 500"]
    inputs = generated(paste("How deep is p?", bounds, signature, ("root = [2,1], p = 1", "1")))
    assert all(root.count(p) == 1 for root, p in inputs)


def calls_of(*constraints):
    stub = """class Log:
    def add(self, timestamp: int, x: int) -> None:
    def ask(self, timestamp: int, x: int) -> int:
    def pop(self) -> int:
"""
    example = '["Log","add","ask","pop"]\n[[],[1,1],[2,1],[]]', "[null,null,1,1]"
    text = without_a_stub("Keep a log.", ["1 <= timestamp <= 109", *constraints], *example)
    return [calls for (calls,) in generated(text + stub)]


def test_timestamps_rise():
    for calls in calls_of("1 <= x <= 9", "All the timestamps are strictly increasing."):
        assert all(a[1] < b[1] for a, b in pairwise(call for call in calls if call[1:]))


def test_nothing_is_taken_from_an_empty_structure():
    for calls in calls_of("1 <= x <= 9", "All the calls to pop are valid."):
        names = [call[0] for call in calls]
        assert all(names[:at].count("pop") <= names[:at].count("add") for at in range(99))


def test_two_methods_bound_one_name_apart():
    calls = [
        call for calls in calls_of("For add, 1 <= x <= 3", "0 <= x <= 90 in ask") for call in calls
    ]
    assert {call[2] for call in calls if call[0] == "add"} == {1, 2, 3}
    assert max(call[2] for call in calls if call[0] == "ask") > 50


def test_open_bounds_go_by_the_statement_too():
    text = "Runs\nValues can be negative, and it may be empty.\nInput: nums = [4,2]\nOutput: 6"
    assert any(nums and min(nums) < 0 for (nums,) in generated(text))
    assert kata_of(text).validation_error(([],)) is None


def test_open_bounds_follow_the_examples_but_bind_no_typed_input():
    text = "Windows\nSum them.\nInput: nums = [4,2,7], k = 2\nOutput: 9"
    assert all(1 <= k <= len(nums) and min(nums) > 0 for nums, k in generated(text))
    assert kata_of(text).validation_error(([-5] * 50, 30), is_typed=True) is None


def test_an_order_between_neighbours_that_we_cannot_keep_is_owned_up_to():
    promise = "The head of each row is larger than the tail of the preceding row."
    text = without_a_stub(f"You are given a grid.\n\n{promise}", GRID, "grid = [[1,2],[3,4]]")
    assert [*kata_of(text).unread] == [promise]
