from harness.generators.arguments import with_member
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, List

MAX_VALUE = 10**9
MAX_LENGTH = 10**5
VALUE = Int(-MAX_VALUE, MAX_VALUE)
NUMS = List(VALUE, 0, MAX_LENGTH, ascending=True)
# Every place and length that the run can have among up to five items.
EVERY_SHORT_RUN = [
    Case([2] * first + [4] * (end - first) + [6] * (length - end), 4, gives=[first, end - 1])
    for length in range(1, 6)
    for first in range(length)
    for end in range(first + 1, length + 1)
]


def long_run(dice: Dice, size: int) -> Args:
    before, after = size // 5, size // 7
    return [*range(-before, 0), *[7] * (size - before - after), *range(8, 8 + after)], 7


def target_missing(dice: Dice, size: int) -> Args:
    return list(range(0, 2 * size, 2)), size | 1


KATA = Kata(
    number=34,
    title="Find First and Last Position of Element in Sorted Array",
    difficulty="medium",
    pattern="binary search",
    statement="""
        The numbers in nums are sorted from smallest to largest, and may repeat. Return
        [first, last], the lowest and the highest index at which target stands. If it is not in
        nums, return [-1, -1].

        Aim for O(log n) time, where n is the length of nums.
    """,
    entry=Method("searchRange", nums=NUMS, target=VALUE, returns=List(Int())),
    examples=[
        Case([1, 4, 4, 4, 9, 12], 4, gives=[1, 3]),
        Case([1, 4, 4, 4, 9, 12], 9, gives=[4, 4], why="The one 9 is both first and last."),
        Case([3, 3, 11], 5, gives=[-1, -1], why="There is no 5."),
    ],
    cases=[
        Case([], 3, gives=[-1, -1], why="an empty list"),
        Case([5], 2, gives=[-1, -1], why="target is below the only item"),
        Case([5], 8, gives=[-1, -1], why="target is above the only item"),
        Case([2, 2], 3, gives=[-1, -1], why="target is just above every item"),
        Case([-1, -1, 0, 0, 1], 0, gives=[2, 3], why="zero, between its neighbours"),
        Case([-1, -1, 0], -1, gives=[0, 1], why="target is -1"),
        Case([0, MAX_VALUE, MAX_VALUE], MAX_VALUE, gives=[1, 2], why="the largest legal target"),
        Case([-MAX_VALUE, 0], -MAX_VALUE, gives=[0, 0], why="the smallest legal target"),
        *EVERY_SHORT_RUN,
    ],
    generate=with_member(NUMS, VALUE),
    worst=[
        Worst("a long list that is mostly target", long_run, MAX_LENGTH),
        Worst("a long list without the target", target_missing, MAX_LENGTH),
    ],
    growth=Growth("the length of nums", "1"),
    target="O(log n) time and O(1) space, for n items",
    approaches=["brute_force", "search_past_a_match", "two_boundaries"],
    ordinary="two_boundaries",
    techniques={"search_past_a_match": ["binary search"], "two_boundaries": ["binary search"]},
    follow_ups=[
        FollowUp(
            "How would you count the items from a to b?",
            """Find the first item that is at least a, and the first that is above b. The count is
            the difference of the two indices: bisect_right(nums, b) - bisect_left(nums, a).""",
        ),
        FollowUp(
            "What if the items are floats or strings, so that target + 1 is of no use?",
            """Let the second search look for the first item that is above target. It is the same
            loop with > in place of >=.""",
        ),
    ],
    related={
        "search_insert_position": "finds one such boundary",
        "binary_search": "may stop at any match",
    },
    hints=Hints(
        signals="""
            The list is sorted and O(log n) is asked for, even if nearly every item is target.
            What is true of the first copy that is true of no other?
        """,
        brute_force="""
            Read every item, and note the first and last match. Finding one match quickly and then
            walking outwards is no better, since the run can be 100,000 long.
        """,
        insight="""
            The run starts at the first item that is at least target, and ends just before the
            first that is at least target + 1. One binary search for a boundary, used twice,
            finds both.
        """,
        invariant="""
            In each search, every item before low is smaller than the value sought, and every item
            from high on is at least that value.
        """,
        outline="""
            to find the first item that is at least a value:
                low, high = 0, the length of nums
                while they differ:
                    if the middle item is too small: low = middle + 1
                    otherwise: high = middle
            do so for target and for target + 1
            if the two places are the same, target is missing
        """,
        trap="""
            The boundary is where target would be, whether or not it is there. It can also be
            one past the last index, so take care before you read the item at it.
        """,
    ),
)
