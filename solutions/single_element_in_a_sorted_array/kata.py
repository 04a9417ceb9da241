from functools import partial
from itertools import accumulate

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List

MAX_VALUE = 10**5
MAX_LENGTH = 10**5


def all_twice_but_one(nums: list[int]) -> bool:
    """In a sorted list, the even indices then hold every value once, and the odd all but one."""
    evens, odds = set(nums[::2]), set(nums[1::2])
    return len(nums) == 2 * len(evens) - 1 == 2 * len(odds) + 1 and odds < evens


def doubled_but(values: list[int], single: int) -> list[int]:
    return sorted(values + values[:single] + values[single + 1 :])


def some_pairs(dice: Dice, size: int) -> Args:
    steps = dice.ints(dice.randint(1, size + 1), 1, dice.choice((1, 3, 3, 1000)))
    start = dice.choice((0, dice.randint(0, 20), MAX_VALUE - sum(steps)))
    values = list(accumulate(steps, initial=start))
    return (doubled_but(values, dice.randrange(len(values))),)


def many_pairs(dice: Dice, size: int, share: float) -> Args:
    values = list(range(1, size + 1, 2))
    return (doubled_but(values, int(share * (len(values) - 1))),)


# Every place that the single number can have among up to nine items.
EVERY_SHORT_LIST = [
    Case(doubled_but(list(range(10, 10 * count + 1, 10)), single), gives=10 * (single + 1))
    for count in range(1, 6)
    for single in range(count)
]

KATA = Kata(
    number=540,
    title="Single Element in a Sorted Array",
    difficulty="medium",
    pattern="binary search",
    statement="""
        nums is sorted from smallest to largest. One number is in it once, and every other number
        in it is there exactly twice. Return the number that has no twin.

        Aim for O(log n) time and O(1) space, where n is the length of nums.
    """,
    entry=Method(
        "singleNonDuplicate",
        nums=List(Int(0, MAX_VALUE), 1, MAX_LENGTH, ascending=True),
        returns=Int(),
    ),
    rules=[Rule("one number occurs once, and each of the others twice", all_twice_but_one)],
    examples=[
        Case([2, 2, 5, 5, 6, 9, 9], gives=6),
        Case([4, 8, 8, 15, 15], gives=4, why="It can be at an end."),
    ],
    cases=[
        *EVERY_SHORT_LIST,
        Case([0], gives=0, why="zero, alone"),
        Case([0, 1, 1], gives=0, why="the answer is zero"),
        Case([0, 0, 1], gives=1, why="a pair of zeros"),
        Case([7, 7, MAX_VALUE], gives=MAX_VALUE, why="the largest legal answer"),
    ],
    generate=some_pairs,
    worst=[
        Worst("a long list", partial(many_pairs, share=0.63), MAX_LENGTH),
        Worst("a long list that ends in the answer", partial(many_pairs, share=1), MAX_LENGTH),
    ],
    growth=Growth("the length of nums", "1"),
    target="O(log n) time and O(1) space, for n items",
    approaches=["brute_force", "xor", "first_broken_pair"],
    ordinary="first_broken_pair",
    techniques={"xor": ["bits"], "first_broken_pair": ["binary search"]},
    follow_ups=[
        FollowUp(
            "Does your search need the list to be sorted?",
            """No, only that twins stand side by side. It tests items for equality, and never asks
            which is larger. If twins can be anywhere, every item must be read, and XOR does that
            in O(1) space.""",
        ),
        FollowUp(
            "What if every other number is there three times?",
            """Search over groups of three. Before the single number, the items at 3g and 3g + 2
            are equal. From its group on they differ, so find the first group where they do.""",
        ),
    ],
    related={
        "single_number": "the same question, with the list in no order",
        "first_bad_version": "the same search for a first yes",
    },
    hints=Hints(
        signals="""
            There is no time to read the list, and no target to compare with. Write the index
            under each item of an example. What do you notice about where the twins stand?
        """,
        brute_force="""
            Step through the list two items at a time, until the two differ. That can take 50,000
            steps.
        """,
        insight="""
            Before the single number, each pair starts at an even index. After it, each starts at
            an odd one. So any even index tells you which side you are on, and a binary search
            finds the change.
        """,
        invariant="""
            Cut the list into slots of two. Each slot before low holds twins, and the slot at high
            does not. The answer is the first item of a slot from low to high.
        """,
        outline="""
            low, high = 0, the length of nums // 2
            while they differ:
                if the items at 2 * middle and 2 * middle + 1 are equal:
                    low = middle + 1
                otherwise: high = middle
            answer with the item at 2 * low
        """,
        trap="""
            An item that equals the next means opposite things at an even index and at an odd one.
            And the single number can be the last item, which has no next.
        """,
    ),
)
