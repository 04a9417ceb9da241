from functools import partial

from harness.generators.rotations import ROTATED, every_rotation, rotated
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Bool, Dice, Int, List

BOUND = 10**4
LONGEST = 5000
VALUE = Int(-BOUND, BOUND)
NUMS = List(VALUE, 1, LONGEST)
# One higher or lower item, at each place among equal ones.
EVERY_HIDING_PLACE = [
    Case(nums, odd, gives=True)
    for length in (2, 3, 5, 8)
    for odd in (3, 7)
    for nums in every_rotation([odd, *[5] * (length - 1)])
]


def with_a_long_run(dice: Dice, size: int) -> Args:
    values = NUMS.random(dice, size + 1)
    run = [dice.choice(values)] * dice.randint(0, size + 1)
    nums = rotated(sorted(values + run), dice.randrange(len(values + run)))
    target = dice.choice(values) + dice.choice((0, 0, 0, -1, 1))
    return nums, max(-BOUND, min(BOUND, target))


def one_odd_item(dice: Dice, size: int, target: int) -> Args:
    return rotated([0, *[4] * (size - 1)], size // 3), target


def scattered(dice: Dice, size: int) -> Args:
    nums = rotated(sorted(dice.ints(size, -BOUND, BOUND)), size // 3)
    return nums, nums[-2]


KATA = Kata(
    number=81,
    title="Search in Rotated Sorted Array II",
    difficulty="medium",
    pattern="binary search",
    statement="""
        A list of numbers, which may have repeats, was sorted with the smallest first. Then it
        was rotated: some items, perhaps none, were cut from its front and put at its back in
        the same order. The result is nums, and you are not told how many items moved.

        Return whether target is in nums. Read as few items as you can.
    """,
    entry=Method("search", nums=NUMS, target=VALUE, returns=Bool()),
    rules=[ROTATED],
    examples=[
        Case([8, 8, 12, 3, 5, 8], 5, gives=True, why="3, 5 and one of the 8s were moved."),
        Case([8, 8, 12, 3, 5, 8], 9, gives=False, why="No item is 9."),
    ],
    cases=[
        *EVERY_HIDING_PLACE,
        Case([0], 0, gives=True, why="one item, the target"),
        Case([0], 1, gives=False, why="one item, not the target"),
        Case([2, 2, 2, 2], 1, gives=False, why="all equal"),
        Case([BOUND, -BOUND, BOUND], -BOUND, gives=True, why="both bounds"),
    ],
    generate=with_a_long_run,
    worst=[
        Worst("a long list of nearly all one value", partial(one_odd_item, target=2), LONGEST),
        Worst("a long list with one odd item", partial(one_odd_item, target=0), LONGEST),
        Worst("a long list with few repeats", scattered, LONGEST),
    ],
    growth=Growth("the length of nums, nearly all one value", "n"),
    target="O(log n) time with few repeats, O(n) at worst, and O(1) space, for n items",
    approaches=["brute_force", "trim_then_split", "ordered_half"],
    techniques={"trim_then_split": ["binary search"], "ordered_half": ["binary search"]},
    follow_ups=[
        FollowUp(
            "Can any method be O(log n) at worst?",
            """No. A list of 1s with a single 0 anywhere is a legal input. Reading a 1 says
            nothing about where the 0 is, so any method may have to read every item.""",
        ),
        FollowUp(
            "How would you find the smallest item?",
            """Compare the middle with the item at high. If it is larger, go right of the
            middle. If it is smaller, move high to the middle. On a tie, lower high by one,
            which is safe because the middle holds a copy.""",
        ),
    ],
    related={
        "search_in_rotated_sorted_array": "the same search, with no repeats",
        "find_minimum_in_rotated_sorted_array": "finds the step down itself",
    },
    ordinary="ordered_half",
    hints=Hints(
        signals="""
            The list is sorted but for one step down, and values may repeat. Compare [5, 3,
            5, 5, 5] with [5, 5, 5, 3, 5]. How many items must you read to be sure of
            finding the 3?
        """,
        brute_force="""
            Compare target with every item. No method beats that on the worst lists, but on most
            lists it reads thousands of items where a dozen would do.
        """,
        insight="""
            If the middle differs from the item at low, you can tell which half is in order,
            and its ends show whether target can be in it. If they are equal, you learn just
            one thing: the item at low is not the target either. So it is a binary search
            that sometimes drops only one item.
        """,
        invariant="""
            If target is in nums, a copy of it is between low and high, both included. Every
            step drops half of that range, or one item that is known not to be target.
        """,
        outline="""
            while the range is not empty:
                if the middle item is target: answer True
                if it equals the item at low: move low on by one
                otherwise:
                    find the half that is in order
                    keep it if target is within its values, or else the other
            answer False
        """,
        trap="""
            Equal items at low and at the middle do not prove that all between them are equal.
            The step down may be hiding there.
        """,
    ),
)
