from itertools import accumulate

from harness.generators.long_lists import FALLING, NEARLY_EQUAL, SCATTERED, long_lists
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method
from harness.shapes import Dice, Int, List

MAX_VALUE = 10**9
MAX_LENGTH = 10**5
NUMS = List(Int(1, MAX_VALUE), 1, MAX_LENGTH)


def limit_near_a_difference(dice: Dice, size: int) -> Args:
    """Some lists drift by small steps, so that neighbours are close and distant items are not."""
    nums = NUMS.random(dice, 2 * size)
    if dice.chance(0.4):
        walk = list(accumulate(dice.ints(2 * size, -3, 3)))
        nums = [value - min(walk) + 1 for value in walk]
    difference = abs(dice.choice(nums) - dice.choice(nums))
    return nums, max(0, difference - dice.randint(0, 1))


def half_the_range(dice: Dice, nums: list[int]) -> Args:
    return ((max(nums) - min(nums)) // 2,)


def nearly_the_range(dice: Dice, nums: list[int]) -> Args:
    return ((max(nums) - min(nums)) * 99 // 100,)


KATA = Kata(
    number=1438,
    title="Longest Continuous Subarray With Absolute Diff Less Than or Equal to Limit",
    difficulty="medium",
    pattern="sliding window",
    statement="""
        Call a stretch of neighbouring items in nums steady if no two of its items differ by
        more than limit. That goes for every two of them, however far apart they are. A single
        item is always steady.

        Return the length of the longest steady stretch.
    """,
    entry=Method("longestSubarray", nums=NUMS, limit=Int(0, MAX_VALUE), returns=Int()),
    examples=[
        Case([12, 5, 7, 4, 6, 9], 3, gives=4, why="In 5 7 4 6, the widest difference is 7 - 4."),
        Case([1, 3, 5, 7], 2, gives=2, why="Each step is 2, but two steps make 4."),
        Case([6, 9, 9, 9, 6], 0, gives=3, why="Only equal items may be together."),
    ],
    cases=[
        Case([4], 0, gives=1, why="one item"),
        Case([1, 9, 1], 7, gives=1, why="no two neighbours are close enough"),
        Case([1, 9, 1], 8, gives=3, why="the difference equals the limit"),
        Case([5, 3, 7], 2, gives=2, why="every item is close to the first"),
        Case([3, 7, 5], 2, gives=2, why="every item is close to the last"),
        Case([5, 5, 4, 1, 2, 2], 3, gives=4, why="the largest item occurs twice"),
        Case([1, 1, 2, 5, 4, 4], 3, gives=4, why="the smallest item occurs twice"),
        Case([9, 8, 7, 6, 5, 4], 2, gives=3, why="a list that falls"),
        Case([1, MAX_VALUE], MAX_VALUE, gives=2, why="the highest limit"),
        Case([MAX_VALUE, 1], MAX_VALUE - 2, gives=1, why="both bounds are just too far apart"),
    ],
    generate=limit_near_a_difference,
    worst=[
        *long_lists(NUMS, FALLING, then=half_the_range),
        *long_lists(NUMS, NEARLY_EQUAL, then=half_the_range, size=15_000),
        *long_lists(NUMS, SCATTERED, then=nearly_the_range, size=10_000),
    ],
    growth=Growth("the length of nums", "n"),
    target="O(n) time and O(n) space, for n items",
    approaches=["brute_force", "two_heaps", "two_deques"],
    ordinary="two_deques",
    techniques={"two_heaps": ["sliding window", "heap"], "two_deques": ["sliding window", "queue"]},
    follow_ups=[
        FollowUp(
            "How would you count the steady stretches?",
            """Every part of a steady stretch is steady. So at each right end, add the length of
            the window: that is how many steady stretches end there.""",
        ),
        FollowUp(
            "What if the items need not be neighbours?",
            """Sort them first. The smallest and the largest of a window are then its two ends,
            so no deques are needed. The sort makes it O(n log n) time.""",
        ),
    ],
    related={
        "sliding_window_maximum": "one of the two deques, with a fixed length",
        "max_consecutive_ones_iii": "the same window, where one counter is enough",
    },
    hints=Hints(
        signals="""
            Every part of a steady stretch is steady too, and there are up to 100,000 items. Of
            all the pairs in a stretch, which one decides? And what do you need to know when
            one of that pair leaves?
        """,
        brute_force="""
            From each start, walk right with the smallest and the largest item so far, until they
            are too far apart. That takes O(n²) time when the stretches are long.
        """,
        insight="""
            Keep a sliding window whose largest and smallest items are within the limit. An item
            with a larger one after it can never be the largest again. So keep those that still
            can in a monotonic deque, and those that can be the smallest in another.
        """,
        invariant="""
            One deque never rises and the other never falls. Both hold only items of the window,
            oldest first, so their fronts are its largest and its smallest.
        """,
        outline="""
            for each right end:
                drop from the back of each deque the items that this one beats
                add this item to both
                while the two fronts differ by more than limit:
                    if the item at left is at a front: drop it there
                    move left on
                see whether this window is the longest yet
        """,
        trap="""
            If the deques hold values, they must keep equal ones. Otherwise the first copy to
            leave the window takes with it a value that is still there.
        """,
    ),
)
