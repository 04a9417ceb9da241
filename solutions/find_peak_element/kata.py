from functools import partial
from itertools import accumulate, pairwise

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List

MIN_VALUE, MAX_VALUE = -(2**31), 2**31 - 1
MAX_LENGTH = 1000


def neighbours_differ(nums: list[int]) -> bool:
    return all(left != right for left, right in pairwise(nums))


def fault_in_answer(args: Args, expected: int, got: int) -> str | None:
    (nums,) = args
    if not 0 <= got < len(nums):
        return f"The index must be from 0 to {len(nums) - 1}."
    for beside in (got - 1, got + 1):
        if 0 <= beside < len(nums) and nums[beside] > nums[got]:
            return f"nums[{got}] is {nums[got]}, and nums[{beside}] is larger: {nums[beside]}."
    return None


def hills(dice: Dice, size: int) -> Args:
    """Slopes that seldom turn have few peaks, so that a wrong index is seldom right by luck."""
    turning, direction = dice.choice((0.1, 0.25, 0.6)), dice.choice((-1, 1))
    steps = []
    for step in dice.ints(dice.randint(1, size + 2), 1, dice.choice((1, 3, 9))):
        direction *= -1 if dice.chance(turning) else 1
        steps.append(direction * step)
    heights = list(accumulate(steps, initial=0))
    lowest, highest = min(heights), max(heights)
    shift = dice.choice((0, 0, -lowest, -highest - 1, MIN_VALUE - lowest, MAX_VALUE - highest))
    return ([height + shift for height in heights],)


def one_peak(dice: Dice, size: int, share: float) -> Args:
    peak = int(share * (size - 1))
    return ([size - abs(index - peak) for index in range(size)],)


KATA = Kata(
    number=162,
    title="Find Peak Element",
    difficulty="medium",
    pattern="binary search",
    statement="""
        An item of nums is a peak if it is larger than each of its neighbours. An item at an end
        has only one neighbour to beat, and a lone item is a peak. Neighbours are never equal.

        Return the index of a peak. If there are several, any of them is right.

        Aim for O(log n) time, where n is the length of nums.
    """,
    entry=Method(
        "findPeakElement",
        nums=List(Int(MIN_VALUE, MAX_VALUE), 1, MAX_LENGTH),
        returns=Int(),
        checker=fault_in_answer,
    ),
    rules=[Rule("no two neighbours are equal", neighbours_differ)],
    examples=[
        Case([10, 40, 30, 20, 5], gives=1, why="40 is larger than 10 and 30."),
        Case([8, 2, 6, 9, 4], gives=3, why="Index 0 is right too, since 8 is larger than 2."),
        Case([-7, -3, 5], gives=2, why="The last item has only one neighbour."),
    ],
    cases=[
        Case([4], gives=0, why="one item"),
        Case([3, 7], gives=1, why="two items that rise"),
        Case([7, 3], gives=0, why="two items that fall"),
        Case([5, 1, 5], gives=2, why="peaks only at the ends"),
        Case([-2, -4, -6, -8], gives=0, why="negative numbers that only fall"),
        Case([1, 2, 3, 4, 5, 0], gives=4, why="the peak is next to the end"),
        Case([MIN_VALUE], gives=0, why="the smallest legal item, alone"),
        Case([MIN_VALUE, MIN_VALUE + 1], gives=1, why="the two smallest legal items"),
        Case([MIN_VALUE, MAX_VALUE, MIN_VALUE], gives=1, why="the steepest peak"),
    ],
    generate=hills,
    worst=[
        Worst("a long list with one peak", partial(one_peak, share=0.63), MAX_LENGTH),
        Worst("a long list that only rises", partial(one_peak, share=1), MAX_LENGTH),
        Worst("a long list that only falls", partial(one_peak, share=0), MAX_LENGTH),
    ],
    growth=Growth("the length of nums", "1"),
    target="O(log n) time and O(1) space, for n items",
    approaches=["brute_force", "go_uphill"],
    ordinary="go_uphill",
    techniques={"go_uphill": ["binary search"]},
    follow_ups=[
        FollowUp(
            "What if neighbours may be equal?",
            """Level ground says nothing about either side. In a list that is level but for one
            larger item, that item could be anywhere, so the worst case takes O(n) time.""",
        ),
        FollowUp(
            "How would you find a peak in a grid?",
            """Take the largest item of the middle column. If a neighbour to its left or right is
            larger, keep that half of the columns, and otherwise it is a peak. That takes
            O(m log n) time, for m rows and n columns.""",
        ),
    ],
    related={
        "find_in_mountain_array": "starts by finding the only peak",
        "find_minimum_in_rotated_sorted_array": "also halves a list that is not sorted",
    },
    hints=Hints(
        signals="""
            The list is in no order, yet there is no time to read it all. Any peak will do, not
            just the highest. Can a list have no peak? Why not?
        """,
        brute_force="""
            Walk from the left until the next item is smaller. That is a peak, but if the list
            only rises, you read all of it.
        """,
        insight="""
            Wherever you stand, walking uphill must end at a peak, if only at the end of the list.
            So one comparison of two neighbours shows a side that surely has one. That is enough
            for a binary search.
        """,
        invariant="""
            The item at low beats the one before it, if there is one, and the item at high beats
            the one after it. So there is a peak from low to high.
        """,
        outline="""
            low, high = the first and last index
            while they differ:
                if the item after the middle is larger: low = middle + 1
                otherwise: high = middle
            answer low
        """,
        trap="""
            If the list falls after the middle item, that item may itself be the peak, so keep it
            in the range. And at index 0, nums[middle - 1] is the last item, not a neighbour.
        """,
    ),
)
