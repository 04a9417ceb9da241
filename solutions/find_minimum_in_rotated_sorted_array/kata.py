from harness.generators.rotations import ROTATED, every_rotation, random_rotation, rotated
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, List

BOUND = 5000
LONGEST = 5000
NUMS = List(Int(-BOUND, BOUND), 1, LONGEST, distinct=True)
EVERY_SHORT_ROTATION = [
    Case(nums, gives=2)
    for length in range(1, 10)
    for nums in every_rotation(list(range(2, 2 * length + 1, 2)))
]


def smallest_at(dice: Dice, size: int, index: int) -> Args:
    return (rotated(sorted(dice.distinct(size, -BOUND, BOUND)), size - index),)


KATA = Kata(
    number=153,
    title="Find Minimum in Rotated Sorted Array",
    difficulty="medium",
    pattern="binary search",
    statement="""
        The numbers in nums all differ, and were once in rising order. Since then the list may
        have been rotated: split in two, and the two parts swapped.

        Return the smallest number itself, not its index. Aim for O(log n) time, where n is
        the length of nums.
    """,
    entry=Method("findMin", nums=NUMS, returns=Int()),
    rules=[ROTATED],
    examples=[
        Case([40, 52, 7, 19, 33], gives=7, why="[7, 19, 33] and [40, 52] were swapped."),
        Case([-6, 0, 21], gives=-6, why="The list was not rotated."),
    ],
    cases=[
        *EVERY_SHORT_ROTATION,
        Case([BOUND], gives=BOUND, why="the answer is the largest legal value"),
        Case([0, BOUND, -BOUND], gives=-BOUND, why="the answer is the smallest legal value"),
        Case([-2, -1, -4, -3], gives=-4, why="every item is negative"),
        Case([8, 0, 3, 5], gives=0, why="the answer is zero"),
        Case([0, 1, -1], gives=-1, why="the answer is -1"),
    ],
    generate=lambda dice, size: (random_rotation(dice, NUMS, 2 * size),),
    worst=[
        Worst("a long list with its smallest last", lambda d, n: smallest_at(d, n, n - 1), LONGEST),
        Worst("a long list in order", lambda d, n: smallest_at(d, n, 0), LONGEST),
        Worst("a long list with its largest first", lambda d, n: smallest_at(d, n, 1), LONGEST),
        Worst("a long list split unevenly", lambda d, n: smallest_at(d, n, 3 * n // 5), LONGEST),
    ],
    growth=Growth("the length of nums", "1"),
    target="O(log n) time and O(1) space, for n items",
    approaches=["brute_force", "divide_and_conquer", "compare_with_the_end"],
    techniques={
        "divide_and_conquer": ["divide and conquer"],
        "compare_with_the_end": ["binary search"],
    },
    follow_ups=[
        FollowUp(
            "What if values may repeat?",
            """When the middle item equals the one at high, either side may hold the answer.
            Lower high by one, which is safe as the middle has the same value. The worst case
            becomes O(n), and no method avoids that: a single 0 can hide anywhere among 1s.""",
        ),
        FollowUp(
            "Why compare with the high end and not the low end?",
            """A middle above the low end settles nothing: the smallest item is on the left in
            [2, 4, 6] and on the right in [4, 6, 2]. You would first have to test whether the
            range is already in order.""",
        ),
        FollowUp(
            "How would you find the largest item, or how far the list was rotated?",
            """Return the index instead of the value. It is the number of places by which the
            list was rotated to the right. The largest item is just before it, or last if the
            index is 0.""",
        ),
    ],
    related={
        "search_in_rotated_sorted_array": "the same kind of list, with a target to find",
        "longest_increasing_subsequence": "its quickest answer also searches for a boundary",
    },
    ordinary="compare_with_the_end",
    hints=Hints(
        signals="""
            The list is nearly sorted, and O(log n) is asked for, so most items must go
            unread. Plot the values of the first example, and see where the smallest lies.
        """,
        brute_force="""
            Call min(nums), or walk along until an item is smaller than the one before it.
            Either may read all n items.
        """,
        insight="""
            The list is a high rising run and then a low one, which starts with the answer.
            Every item of the high run is larger than the last item of the list, and no item
            of the low run is. So one comparison tells you which run any item is in. That is
            all that a binary search needs, even with no target to look for.
        """,
        invariant="""
            The smallest item is always at an index from low to high, both included, and the
            item at high always belongs to the low run.
        """,
        outline="""
            while more than one item is in the range:
                if the middle item is larger than the one at the high end:
                    keep what comes after the middle
                otherwise:
                    keep the middle and what comes before it
            answer with the item that is left
        """,
        trap="""
            The middle item may be the smallest itself, so take care when you drop it. And a
            middle that is above the low end settles nothing: compare [2, 4, 6] with [4, 6, 2].
        """,
    ),
)
