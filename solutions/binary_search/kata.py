from functools import partial

from harness.generators.arguments import with_member
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, List

BOUND = 9999
LONGEST = 10**4
VALUE = Int(-BOUND, BOUND)
NUMS = List(VALUE, 1, LONGEST, distinct=True, ascending=True)
# Up to five items, with the target on each item and in each gap.
EVERY_SHORT_SEARCH = [
    Case(list(range(2, 2 * length + 1, 2)), target)
    for length in range(1, 6)
    for target in range(1, 2 * length + 2)
]


def target_at(dice: Dice, size: int, index: int) -> Args:
    nums = sorted(dice.distinct(size, -BOUND, BOUND))
    return nums, nums[index]


def target_missing(dice: Dice, size: int) -> Args:
    nums = sorted(dice.distinct(size + 1, -BOUND, BOUND))
    target = nums.pop(2 * size // 3)
    return nums, target


KATA = Kata(
    number=704,
    title="Binary Search",
    difficulty="easy",
    pattern="binary search",
    statement="""
        The numbers in nums are all different, and sorted from smallest to largest. Return the
        index of target in nums, or -1 if it is not there.

        Aim for O(log n) time, where n is the length of nums.
    """,
    entry=Method("search", nums=NUMS, target=VALUE, returns=Int()),
    examples=[
        Case([-7, 1, 8, 15, 22, 40], 22, gives=4, why="Indices count from 0."),
        Case([-7, 1, 8, 15, 22, 40], 10, gives=-1, why="No item is 10."),
    ],
    cases=[
        *EVERY_SHORT_SEARCH,
        Case([-BOUND, 0, BOUND], BOUND, gives=2, why="the largest legal target"),
        Case([-BOUND, 0, BOUND], -BOUND, gives=0, why="the smallest legal target"),
        Case([-2, -1, 0], 0, gives=2, why="zero as the target"),
        Case([-1, 0, 1], -1, gives=0, why="-1 as the target"),
    ],
    generate=with_member(NUMS, VALUE),
    worst=[
        Worst("a long list without the target", target_missing, LONGEST),
        Worst("a long list with the target last", partial(target_at, index=-1), LONGEST),
        Worst("a long list with the target first", partial(target_at, index=0), LONGEST),
    ],
    growth=Growth("the length of nums", "1"),
    target="O(log n) time and O(1) space, for n items",
    approaches=["brute_force", "recursive", "lower_bound", "iterative"],
    techniques={
        "recursive": ["binary search"],
        "lower_bound": ["binary search"],
        "iterative": ["binary search"],
    },
    follow_ups=[
        FollowUp(
            "What if values repeat, and the first index of target is wanted?",
            """Do not stop at a match. Treat it like an item that is too large, and keep it as
            the right end of the range. The ends then meet at the first item that is at least
            target.""",
        ),
        FollowUp(
            "Why do other languages write low + (high - low) / 2?",
            """With 32-bit integers, low + high can overflow although both are legal indices.
            Their difference cannot. Python's integers grow as needed, so either form is safe
            here.""",
        ),
        FollowUp(
            "What if the length is unknown?",
            """Look at indices 1, 2, 4, 8 and so on, until an item is at least target or the
            list ends. Then search between the last two. That takes O(log p) time, for a target
            at index p.""",
        ),
    ],
    related={
        "search_insert_position": "also says where a missing target would go",
        "search_in_rotated_sorted_array": "the same search, with one break in the order",
    },
    ordinary="iterative",
    hints=Hints(
        signals="""
            The list is sorted, and O(log n) time leaves room to read only about 14 of
            10,000 items. What can one item tell you about those that you have not read?
        """,
        brute_force="""
            Compare target with each item in turn. That would work on a shuffled list too, which
            shows that it gains nothing from the order.
        """,
        insight="""
            If the middle item is smaller than target, so is everything to its left. If it
            is larger, so is everything to its right. One comparison rules out half.
            Repeating that on what is left is binary search.
        """,
        invariant="""
            If target is in nums, its index is from low to high, both included. Each step either
            finds it or makes that range shorter.
        """,
        outline="""
            low, high = the first index, the last index
            while the range holds an item:
                if the middle item is target: answer with its index
                if it is smaller: move low just past the middle
                otherwise: move high just before the middle
            answer -1
        """,
        trap="""
            When low equals high, one item is still unread. And if an end moves only as far as
            the middle, a range of two may never shrink. Try [5] and [5, 8] by hand.
        """,
    ),
)
