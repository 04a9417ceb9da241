from harness.problem import Args, Case, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List

LONGEST = 10**4


def all_but(missing: int, length: int) -> list[int]:
    return [value for value in range(length + 1) if value != missing]


def shuffled_without(dice: Dice, length: int, missing: int) -> Args:
    return (dice.shuffled(all_but(missing, length)),)


def with_one_gap(dice: Dice, size: int) -> Args:
    """The gap is often at an end of the range or next to one."""
    length = dice.randint(size, size + 3)
    ends = (0, 1, length - 1, length)
    missing = dice.choice(ends) if dice.chance(0.4) else dice.randint(0, length)
    if dice.chance(0.15):
        return (sorted(all_but(missing, length), reverse=dice.chance(0.5)),)
    return shuffled_without(dice, length, missing)


KATA = Kata(
    number=268,
    title="Missing Number",
    difficulty="easy",
    pattern="bits",
    statement="""
        Let n be the length of nums. Of the n + 1 whole numbers from 0 to n, all but one
        appear in nums, once each and in any order.

        Return the one that does not appear. It can be done in O(n) time with O(1) extra
        space.
    """,
    entry=Method(
        "missingNumber", nums=List(Int(0, LONGEST), 1, LONGEST, distinct=True), returns=Int()
    ),
    rules=[Rule("nums[i] ≤ len(nums)", lambda nums: max(nums) <= len(nums))],
    examples=[
        Case([4, 0, 5, 1, 2], gives=3, why="Five items, so the numbers run from 0 to 5."),
        Case([2, 0, 3, 1], gives=4, why="Four items, so the numbers run from 0 to 4."),
    ],
    cases=[
        Case([0], gives=1, why="one item, and the top is missing"),
        Case([1], gives=0, why="one item, and zero is missing"),
        Case([2, 1], gives=0, why="no gap between the items"),
        Case([2, 0], gives=1, why="only the two ends are there"),
        Case([1, 2, 3, 0], gives=4, why="no item is at its own index"),
        Case([0, 1, 2, 4], gives=3, why="only the last item is out of step"),
    ],
    generate=with_one_gap,
    worst=[
        Worst(
            "a long list with a high number missing",
            lambda d, n: shuffled_without(d, n, n - 1),
            LONGEST,
        ),
        Worst(
            "a long list with a low number missing", lambda d, n: shuffled_without(d, n, 0), LONGEST
        ),
        Worst("a long list in falling order", lambda d, n: (all_but(n, n)[::-1],), LONGEST),
        Worst("a long list in rising order", lambda d, n: (all_but(n // 2, n),), LONGEST),
    ],
    growth=Growth("the length of nums", "n"),
    ordinary="expected_sum",
    hints=Hints(
        signals="""
            You know exactly which numbers should be there, their order does not matter, and
            just one is gone. That points to boiling the list down to one number, with XOR or
            with arithmetic.
        """,
        brute_force="""
            For each number from 0 to n, ask whether it is in nums. Each question scans the
            list, so that is O(n²). A set makes it O(n), at the price of O(n) space.
        """,
        insight="""
            Put the numbers 0 to n together with the items of nums. Every number is now there
            twice, except the one that you want. Which operation makes a pair cancel out,
            whatever the order?
        """,
        invariant="""
            After i items, your running value combines n, the indices below i, and the first i
            items. Any number that has come up twice has left no mark on it.
        """,
        outline="""
            result = n
            for each index and item:
                XOR both into result (or add the index and subtract the item)
            what is left is the answer
        """,
        trap="""
            The indices stop at n − 1, but the numbers go up to n. The missing one can be 0 or
            n, and then the sorted items show no gap at all.
        """,
    ),
)
