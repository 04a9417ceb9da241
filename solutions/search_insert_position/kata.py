from functools import partial

from harness.generators.arguments import with_member
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, List

BOUND = 10**4
LONGEST = 10**4
VALUE = Int(-BOUND, BOUND)
NUMS = List(VALUE, 1, LONGEST, distinct=True, ascending=True)
# Up to five items, with the target on each item and in each gap.
EVERY_SHORT_SEARCH = [
    Case(list(range(2, 2 * length + 1, 2)), target, gives=(target - 1) // 2)
    for length in range(1, 6)
    for target in range(1, 2 * length + 2)
]


def taken_out(dice: Dice, size: int, index: int) -> Args:
    nums = sorted(dice.distinct(size + 1, -BOUND, BOUND))
    target = nums.pop(index)
    return nums, target


KATA = Kata(
    number=35,
    title="Search Insert Position",
    difficulty="easy",
    pattern="binary search",
    statement="""
        The numbers in nums are all different, and sorted from smallest to largest. If target is
        one of them, return its index. If not, return the index that it would have after being
        put into the list so that the list stays sorted.

        Aim for O(log n) time, where n is the length of nums.
    """,
    entry=Method("searchInsert", nums=NUMS, target=VALUE, returns=Int()),
    examples=[
        Case([4, 9, 13, 20], 13, gives=2, why="13 is already there."),
        Case([4, 9, 13, 20], 6, gives=1, why="The list would be [4, 6, 9, 13, 20]."),
        Case([4, 9, 13, 20], 25, gives=4, why="25 would go after the last item."),
    ],
    cases=[
        *EVERY_SHORT_SEARCH,
        Case([-BOUND, BOUND], 0, gives=1, why="the widest gap"),
        Case([0], BOUND, gives=1, why="the largest legal target"),
        Case([0], -BOUND, gives=0, why="the smallest legal target"),
    ],
    generate=with_member(NUMS, VALUE),
    worst=[
        Worst("a long list without the target", lambda d, n: taken_out(d, n, 2 * n // 3), LONGEST),
        Worst("a long list of smaller numbers", partial(taken_out, index=-1), LONGEST),
        Worst("a long list of larger numbers", partial(taken_out, index=0), LONGEST),
    ],
    growth=Growth("the length of nums", "1"),
    target="O(log n) time and O(1) space, for n items",
    approaches=["brute_force", "stop_on_a_match", "lower_bound"],
    techniques={"stop_on_a_match": ["binary search"], "lower_bound": ["binary search"]},
    follow_ups=[
        FollowUp(
            "With repeats, how would you count the copies of target?",
            """Search twice: for the first item that is at least target, and for the first that
            is above it. The count is the difference of the two indices. They are bisect_left
            and bisect_right.""",
        ),
        FollowUp(
            "Does this make inserting into a sorted list O(log n)?",
            """No. The place is found in O(log n), but every later item must shift to make room,
            which is O(n). A balanced search tree does both in O(log n).""",
        ),
    ],
    related={
        "binary_search": "asks only for a target that is there",
        "first_bad_version": "the same boundary, with no list",
    },
    ordinary="lower_bound",
    hints=Hints(
        signals="""
            The list is sorted and O(log n) is asked for. The statement has two cases, present
            and missing. Can you describe the answer in one way that covers both?
        """,
        brute_force="""
            Walk from the left while the items are smaller than target. Where you stop is the
            answer, but you may read all 10,000 items on the way.
        """,
        insight="""
            The answer is the index of the first item that is at least target. All items before
            it are too small and none after it is, so any one item tells you on which side it
            lies.
        """,
        invariant="""
            Every item before low is smaller than target. Every item from high on is at least
            target. So the answer is from low to high, both included.
        """,
        outline="""
            low, high = 0, the length of nums
            while they differ:
                if the middle item is at least target: high = middle
                otherwise: low = middle + 1
            answer low
        """,
        trap="""
            A list of n items has n + 1 places to insert at. The last of them is not the index
            of any item, and your starting range must include it.
        """,
    ),
)
