from collections import Counter

from harness.problem import Args, Case, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List

BOUND = 10**9
VALUE = Int(-BOUND, BOUND)
NUMS = List(VALUE, 2, 10**4)


def one_pair_fits(nums: list[int], target: int) -> bool:
    earlier: Counter[int] = Counter()
    pairs = 0
    for value in nums:
        pairs += earlier[target - value]
        earlier[value] += 1
    return pairs == 1


def with_a_pair(dice: Dice, size: int) -> Args:
    """Any two items make the target, and the items that would make a second pair go."""
    nums = NUMS.random(dice, size)
    first, second = dice.sample(nums, 2)
    if abs(first + second) > BOUND:
        second = -first
    target = first + second
    kept = [first, second]
    for value in nums:
        if target - value not in kept:
            kept.append(value)
    return dice.shuffled(kept), target


def pair_at(dice: Dice, size: int, index: int) -> Args:
    """Multiples of 4, and two odd numbers, which alone can make the target."""
    nums = [4 * value for value in dice.distinct(size - 2, -BOUND // 4, BOUND // 4)]
    pair = [4 * value + 1 for value in dice.distinct(2, 0, BOUND // 10)]
    nums[index:index] = pair
    return nums, sum(pair)


KATA = Kata(
    number=1,
    title="Two Sum",
    difficulty="easy",
    pattern="hashing",
    statement="""
        Exactly two items of nums add up to target. They are at different positions,
        though their values may be equal.

        Return the indices of those two items, in either order.
    """,
    entry=Method("twoSum", nums=NUMS, target=VALUE, returns=List(Int())),
    rules=[Rule("exactly one pair of items adds up to target", one_pair_fits)],
    order="any",
    examples=[
        Case([8, 1, 14, 5], 13, gives=[0, 3], why="8 + 5 = 13."),
        Case([5, 9, 1], 10, gives=[1, 2], why="The 5 cannot be used twice."),
    ],
    cases=[
        Case([7, 7], 14, gives=[0, 1], why="the pair has equal values"),
        Case([0, 6, 0], 0, gives=[0, 2], why="zero is a value and an index"),
        Case([-BOUND, 3, BOUND], 0, gives=[0, 2], why="both ends of the range"),
        Case([1] * 300 + [5, 13, -3], 10, gives=[301, 302], why="half the target, far along"),
        Case([20, 4, -15], 5, gives=[0, 2], why="an item larger than the target"),
    ],
    generate=with_a_pair,
    worst=[
        Worst("a long list with the pair at its end", lambda d, n: pair_at(d, n, n), 10**4),
        Worst("a long list with the pair in the middle", lambda d, n: pair_at(d, n, n // 2), 10**4),
        Worst("thousands of equal items", lambda d, n: ([2] * (n - 2) + [9, 5], 14), 10**4),
    ],
    growth=Growth("the length of nums", "n"),
    ordinary="seen_so_far",
    hints=Hints(
        signals="""
            You want a pair with a known sum, the list is not sorted, and the answer is made
            of positions. Looking a value up by what it is points to hashing.
        """,
        brute_force="""
            Try every pair of positions. That is O(n²): some 50 million additions for
            10,000 items.
        """,
        insight="""
            Once you pick one item, its partner's value is fixed: target minus that item. The
            inner loop only asks whether that value has appeared, and where.
        """,
        invariant="""
            When you reach index i, the table holds the items before i, and not the one at i.
        """,
        outline="""
            for each index and value:
                if the partner's value is in the table:
                    answer with its index and this one
                note this value's index in the table
        """,
        trap="""
            If an item goes into the table before you look for its partner, then half of the
            target finds itself.
        """,
    ),
)
