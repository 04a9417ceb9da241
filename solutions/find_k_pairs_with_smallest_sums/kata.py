from bisect import bisect_left, bisect_right
from collections import Counter

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List

MAX_VALUE = 10**9
MAX_LENGTH = 10**5
MAX_K = 10**4
NUMS = List(Int(-MAX_VALUE, MAX_VALUE), 1, MAX_LENGTH, ascending=True)


def copies(nums: list[int], value: int) -> int:
    return bisect_right(nums, value) - bisect_left(nums, value)


def fault_in_answer(args: Args, expected: list[list[int]], got: list[list[int]]) -> str | None:
    nums1, nums2, k = args
    if len(got) != k:
        return f"The number of pairs is {len(got):,}, and k is {k:,}."
    if any(len(pair) != 2 for pair in got):
        return "Each pair must have two numbers."
    for (first, second), used in Counter(map(tuple, got)).items():
        available = copies(nums1, first) * copies(nums2, second)
        if not available:
            return f"[{first}, {second}] is not an item of nums1 followed by an item of nums2."
        if used > available:
            return f"[{first}, {second}] is there {used:,} times, and the lists give {available:,}."
    for best, yours in zip(sorted(map(sum, expected)), sorted(map(sum, got))):
        if best != yours:
            return f"A pair with the sum {best} is left out, and one with the sum {yours} is in."
    return None


def two_lists(dice: Dice, size: int) -> Args:
    nums1, nums2 = NUMS.random(dice, size), NUMS.random(dice, size)
    max_k = min(len(nums1) * len(nums2), 4 * size)
    return nums1, nums2, dice.choice((max_k, *dice.ints(4, 1, max_k)))


def scattered(dice: Dice, size: int) -> Args:
    nums1, nums2 = (sorted(dice.ints(size, -size, size)) for _ in range(2))
    return nums1, nums2, max(1, size // 10)


def all_equal(dice: Dice, size: int) -> Args:
    return [1] * size, [2] * size, min(size, MAX_K)


def one_list_matters(dice: Dice, size: int) -> Args:
    return list(range(size)), [-MAX_VALUE, 0, MAX_VALUE], min(size, MAX_K)


KATA = Kata(
    number=373,
    title="Find K Pairs with Smallest Sums",
    difficulty="medium",
    pattern="heap",
    statement="""
        nums1 and nums2 are each sorted from smallest to largest. A pair [a, b] takes a from
        nums1 and b from nums2. Every choice of two indices gives a pair of its own, so where
        numbers repeat, pairs do too.

        Return the k pairs with the smallest sums, in any order. If pairs tie for the last
        places, any of them will do.
    """,
    entry=Method(
        "kSmallestPairs",
        nums1=NUMS,
        nums2=NUMS,
        k=Int(1, MAX_K),
        returns=List(List(Int())),
        checker=fault_in_answer,
    ),
    rules=[Rule("k ≤ len(nums1) * len(nums2)", lambda a, b, k: k <= len(a) * len(b))],
    examples=[
        Case([2, 5, 20], [1, 8, 9], 3, gives=[[2, 1], [5, 1], [2, 8]], why="Sums 3, 6 and 10."),
        Case([4, 4], [0, 6], 2, gives=[[4, 0], [4, 0]], why="Each 4 makes its own pair with 0."),
        Case([0, 3], [10, 13], 2, gives=[[0, 10], [0, 13]], why="[3, 10] could replace [0, 13]."),
    ],
    cases=[
        Case([5], [-2], 1, gives=[[5, -2]], why="one pair"),
        Case([1], [2, 4, 6], 3, gives=[[1, 2], [1, 4], [1, 6]], why="nums1 has one item"),
        Case([2, 4, 6], [1], 3, gives=[[2, 1], [4, 1], [6, 1]], why="nums2 has one item"),
        Case([1, 2], [10, 20], 4, gives=[[1, 10], [2, 10], [1, 20], [2, 20]], why="every pair"),
        Case([3, 3], [7, 7], 4, gives=[[3, 7]] * 4, why="all the pairs are alike"),
        Case([-9, -1], [-5, 6], 2, gives=[[-9, -5], [-1, -5]], why="negative sums"),
        Case([0, 1, 9], [0, 2, 9], 5, why="a pair that uses neither first item"),
        Case([-MAX_VALUE, MAX_VALUE], [-MAX_VALUE, MAX_VALUE], 4, why="the most extreme sums"),
    ],
    generate=two_lists,
    worst=[
        Worst("two long lists and a large k", scattered, MAX_LENGTH),
        Worst("two long lists, each of one value", all_equal, MAX_K),
        Worst("a long list and a short one", one_list_matters, MAX_K),
    ],
    growth=Growth("the length of each list, with k a tenth of it", "n"),
    target="O(k log k) time and O(k) space, for k pairs",
    approaches=["brute_force", "best_first", "merge_rows"],
    ordinary="merge_rows",
    techniques={"best_first": ["heap"], "merge_rows": ["heap"]},
    follow_ups=[
        FollowUp(
            "What if you want only the kth smallest sum, and k is huge?",
            """Binary search on the sum. Two pointers, one rising through nums1 and one falling
            through nums2, count the pairs with at most a given sum in O(m + n) time. Find the
            least sum whose count reaches k.""",
        ),
        FollowUp(
            "What if there are three lists, or more?",
            """Find the k smallest sums of the first two, and pair that list with the third. A sum
            that is not among the first k can be no part of a later one that is.""",
        ),
    ],
    related={
        "merge_k_sorted_lists": "the same merge, of lists that really exist",
        "search_a_2d_matrix_ii": "the sums form just such a matrix",
    },
    hints=Hints(
        signals="""
            There can be ten billion pairs, but you want at most 10,000, and both lists are
            sorted. Which pair surely has the smallest sum? Which could have the second?
        """,
        brute_force="""
            Make every pair, sort them by sum and keep the first k. Even with only the first k
            items of each list, that is 100 million pairs.
        """,
        insight="""
            One item of nums1 with each item of nums2 makes a row of sums that is already sorted.
            The next smallest pair is always at the front of some row, so keep just the fronts in
            a heap.
        """,
        invariant="""
            For each of the first k rows that is not used up, the heap holds the first pair that
            you have not taken, as its sum and its two indices.
        """,
        outline="""
            put the first pair of each of the first k rows in a heap
            k times:
                pop the smallest, and add its pair to the answer
                if its row has a next pair, push that
        """,
        trap="""
            Two indices that only move forwards miss pairs, since an item can be used again. And
            if you push both neighbours of a pair, the same indices can be reached in two ways.
        """,
    ),
)
