from harness.generators.rotations import ROTATED, every_rotation, random_rotation, rotated
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, List

BOUND = 10**4
LONGEST = 5000
VALUE = Int(-BOUND, BOUND)
NUMS = List(VALUE, 1, LONGEST, distinct=True)
# Up to five items: each rotation, with the target on each item and in each gap.
EVERY_SHORT_SEARCH = [
    Case(nums, target, gives=nums.index(target) if target in nums else -1)
    for length in range(1, 6)
    for nums in every_rotation(list(range(2, 2 * length + 1, 2)))
    for target in range(1, 2 * length + 2)
]


def on_or_beside_an_item(dice: Dice, size: int) -> Args:
    nums = random_rotation(dice, NUMS, 2 * size)
    ends = [nums[0], nums[-1], min(nums), max(nums)]
    target = dice.choice(ends if dice.chance(0.35) else nums) + dice.choice((0, 0, 0, -1, 1))
    return nums, max(-BOUND, min(BOUND, target))


def even_numbers(dice: Dice, size: int, moved: int) -> list[int]:
    halves = sorted(dice.distinct(size, -BOUND // 2, BOUND // 2))
    return rotated([2 * half for half in halves], moved)


def target_at(dice: Dice, size: int, moved: int, index: int) -> Args:
    nums = even_numbers(dice, size, moved)
    return nums, nums[index]


KATA = Kata(
    number=33,
    title="Search in Rotated Sorted Array",
    difficulty="medium",
    pattern="binary search",
    statement="""
        A list of different numbers was sorted, smallest first. Then it was rotated: some
        items, perhaps none, were cut from its front and put at its back in the same order.
        The result is nums, and you are not told how many items moved.

        Return the index of target in nums, or -1 if it is not there. Aim for O(log n) time,
        where n is the length of nums.
    """,
    entry=Method("search", nums=NUMS, target=VALUE, returns=Int()),
    rules=[ROTATED],
    examples=[
        Case([30, 45, 60, -8, 10, 25], 10, gives=4, why="-8, 10 and 25 were moved to the back."),
        Case([30, 45, 60, -8, 10, 25], 28, gives=-1, why="No item is 28."),
        Case([3, 9, 14], 3, gives=0, why="Nothing was moved."),
    ],
    cases=[
        *EVERY_SHORT_SEARCH,
        Case([BOUND, -BOUND, 0], BOUND, gives=0, why="the largest legal target"),
        Case([0, BOUND, -BOUND], -BOUND, gives=2, why="the smallest legal target"),
        Case([1, -1, 0], 0, gives=2, why="zero as the target"),
        Case([0, 1, -1], -1, gives=2, why="-1 as the target"),
    ],
    generate=on_or_beside_an_item,
    worst=[
        Worst(
            "a long list with the target last", lambda d, n: target_at(d, n, n // 3, -1), LONGEST
        ),
        Worst("a long list without the target", lambda d, n: (even_numbers(d, n, 1), 7), LONGEST),
        Worst(
            "a long list with its largest item as the target",
            lambda d, n: target_at(d, n, 2 * n // 3, n - 2 * n // 3 - 1),
            LONGEST,
        ),
        Worst("a long list in order", lambda d, n: target_at(d, n, 0, n // 7), LONGEST),
    ],
    growth=Growth("the length of nums", "1"),
    target="O(log n) time and O(1) space, for n items",
    approaches=["brute_force", "find_the_seam", "ordered_half"],
    techniques={"find_the_seam": ["binary search"], "ordered_half": ["binary search"]},
    follow_ups=[
        FollowUp(
            "What if values may repeat?",
            """When the items at low, middle and high are all equal, you cannot tell which half
            is sorted. They are not the target, so move both ends in by one and try again. The
            worst case becomes O(n), as a single 0 can hide anywhere among 1s.""",
        ),
        FollowUp(
            "What if there are many searches in the same list?",
            """Find the index of the smallest item once, and call it shift. Item i of the sorted
            order is then nums[(i + shift) % n], so each search is a plain binary search through
            that formula.""",
        ),
    ],
    related={
        "find_minimum_in_rotated_sorted_array": "finds the place where the two runs meet",
        "lowest_common_ancestor_of_a_binary_search_tree": "also rules out one side at each step",
    },
    ordinary="ordered_half",
    hints=Hints(
        signals="""
            The list is sorted but for one step down, and O(log n) is asked for, so most
            items must go unread. In the first example, does one item alone tell you on
            which side of it target lies?
        """,
        brute_force="""
            Compare target with each item in turn, as nums.index does. That is up to 5,000
            comparisons where 13 halvings would do, and it makes no use of the order.
        """,
        insight="""
            Cut the list anywhere: the step down can be on one side only, so the other side
            is in order. For that side, its two end values tell you whether target can be in
            it. So a binary search can still drop half at each step.
        """,
        invariant="""
            If target is in nums, its index is from low to high, both included. That part is
            itself a sorted list, perhaps rotated, so the same reasoning applies again.
        """,
        outline="""
            while the range is not empty:
                if the middle item is target: answer with its index
                compare the middle with an end, to see which half is in order
                if target lies within that half's values: keep that half
                otherwise: keep the other one
            answer -1
        """,
        trap="""
            With two items left, the middle is the low end, and a half of one item is in order.
            The target can also be the very end of the ordered half. Try both targets on [4, 2].
        """,
    ),
)
