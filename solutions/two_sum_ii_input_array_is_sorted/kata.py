from collections import Counter

from harness.problem import (
    Args,
    Case,
    FollowUp,
    Growth,
    Hints,
    Kata,
    Method,
    Rule,
    Worst,
)
from harness.shapes import (
    Dice,
    Int,
    List,
)

BOUND = 1000
MOST = 3 * 10**4
VALUE = Int(-BOUND, BOUND)


def has_one_pair(numbers: list[int], target: int) -> bool:
    counts = Counter(numbers)
    ordered_pairs = sum(
        count * (counts[target - value] - (2 * value == target)) for value, count in counts.items()
    )
    return ordered_pairs == 2


def around_a_pair(dice: Dice, size: int) -> Args:
    """Other items may repeat, but none makes a second pair."""
    first, second = VALUE.random(dice, 2 * size), VALUE.random(dice, 2 * size)
    if abs(first + second) > BOUND:
        second = -second
    numbers, target = [first, second], first + second
    for _ in range(size):
        other = dice.choice(
            (VALUE.random(dice, 2 * size), VALUE.random(dice, 2 * size), target // 2, numbers[-1])
        )
        if target - other not in numbers:
            numbers.append(other)
    return sorted(numbers), target


def pair_in_the_middle(dice: Dice, size: int) -> Args:
    """The rest are multiples of 8, and the target is not."""
    return sorted([1, 5, *dice.choices(range(-BOUND, BOUND + 1, 8), k=size - 2)]), 6


KATA = Kata(
    number=167,
    title="Two Sum II - Input Array Is Sorted",
    difficulty="medium",
    pattern="two pointers",
    statement="""
        numbers is sorted, smallest first, and may have repeats. Exactly one pair of its items,
        at two different positions, adds up to target.

        Return those two positions as a list, the smaller first. Positions count from 1, not
        from 0. Aim for O(1) extra space.
    """,
    entry=Method(
        "twoSum", numbers=List(VALUE, 2, MOST, ascending=True), target=VALUE, returns=List(Int())
    ),
    rules=[Rule("exactly one pair of positions adds up to target", has_one_pair)],
    examples=[
        Case([1, 4, 6, 9, 13], 13, gives=[2, 4], why="4 is the second item, and 9 the fourth."),
        Case([-5, 3, 3, 8], 6, gives=[2, 3], why="Equal values at two positions make a pair."),
    ],
    cases=[
        Case([2, 5], 7, gives=[1, 2], why="two items"),
        Case([0, 0, 7], 0, gives=[1, 2], why="two zeros"),
        Case([1, 2, 50, 60], 3, gives=[1, 2], why="the first two"),
        Case([1, 2, 50, 60], 110, gives=[3, 4], why="the last two"),
        Case([3, 4, 5], 8, gives=[1, 3], why="half the target lies between"),
        Case([-9, -6, -2, -1], -8, gives=[2, 3], why="only negative values"),
        Case([-7, 1, 10], 3, gives=[1, 3], why="an item above the target"),
        Case([1, 1, 1, 4, 5, 9, 9], 9, gives=[4, 5], why="repeats outside the pair"),
        Case([-BOUND, 3, BOUND], 0, gives=[1, 3], why="both bounds"),
        Case([-BOUND, -1, 0, 1], -BOUND, gives=[1, 3], why="the lowest target"),
        Case([-1, 0, 1, BOUND], BOUND, gives=[2, 4], why="the highest target"),
    ],
    generate=around_a_pair,
    worst=[
        Worst("a long list with many different values", pair_in_the_middle, MOST),
        Worst(
            "a long list of nearly all one value",
            lambda d, n: ([-3] * (n - 2) + [2, 2], 4),
            MOST // 2,
        ),
    ],
    growth=Growth("the length of numbers", "n"),
    target="O(n) time and O(1) space, for n items",
    approaches=["brute_force", "binary_search", "hash_map", "two_pointers"],
    techniques={
        "binary_search": ["binary search"],
        "hash_map": ["hashing"],
        "two_pointers": ["two pointers"],
    },
    ordinary="two_pointers",
    follow_ups=[
        FollowUp(
            "What if many pairs fit, and each pair of values is wanted once?",
            """Do not stop at a match. Record it, move the left pointer past all copies of its
            value, and go on. It is still O(n) time.""",
        ),
        FollowUp(
            "What if the two items must differ by the target instead?",
            """Start both pointers at the left. If the difference is too small, move the front
            one on. If it is too large, move the back one on. Keep them from standing on the
            same item.""",
        ),
        FollowUp(
            "What if the list is not sorted?",
            """Use a hash map from value to position, for O(n) time and space. Sorting first
            costs O(n log n), and each value has to carry its old position along.""",
        ),
    ],
    related={
        "two_sum": "the same question with no order to use",
        "three_sum": "runs this sweep once for each item",
    },
    hints=Hints(
        signals="""
            The list is sorted, and you are asked to store next to nothing. Suppose that you try
            a pair and its sum is too small. What does the order tell you about other pairs?
        """,
        brute_force="""
            Try every two positions. For 30,000 items that is 450 million sums, and the order is
            never used.
        """,
        insight="""
            Add the smallest item to the largest. If that is too small, the smallest item is too
            small for every partner, so drop it. If it is too large, drop the largest.
        """,
        invariant="""
            Both items of the answer lie between the two pointers, ends included.
        """,
        outline="""
            left = the first index, right = the last
            while their items do not add up to target:
                sum too small: move left up
                sum too large: move right down
            answer their positions
        """,
        trap="""
            Positions count from 1. Values can be negative, so an item above the target may
            still be in the pair.
        """,
    ),
)
