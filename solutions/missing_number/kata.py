from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Request, Rule, Worst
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

        Return the one that does not appear. Find it in O(n) time, and try to use only O(1)
        extra space.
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
    target="O(n) time and O(1) space, for n items",
    approaches=["brute_force", "sort_and_scan", "hash_set", "expected_sum", "pairs_cancel"],
    techniques={
        "sort_and_scan": ["sorting"],
        "hash_set": ["hashing"],
        "expected_sum": ["math"],
        "pairs_cancel": ["bits"],
    },
    requests=[
        Request("sorts", ["sorted()", "_.sort()"], min_items=1000, ignored_by=["sort_and_scan"])
    ],
    follow_ups=[
        FollowUp(
            "Could the sum overflow?",
            """Not in Python. With signed 32-bit integers, n(n + 1) overflows once n passes
            about 46,000. Use a wider type, or XOR the numbers instead, which never needs more
            bits than n has.""",
        ),
        FollowUp(
            "What if nums is sorted?",
            """Binary search for the first index whose item is larger than the index, or answer
            n if there is none. That takes O(log n) time.""",
        ),
        FollowUp(
            "What if two numbers are missing?",
            """The shortfall is their sum, s. They differ, so one is at most s // 2 and the
            other is above it. Find the smaller from the shortfall among the numbers up to s //
            2, and take it from s for the other.""",
        ),
    ],
    related={
        "contains_duplicate": "asks what is repeated, with no known range to lean on",
        "longest_consecutive_sequence": "runs and gaps among unsorted numbers, in linear time",
    },
    ordinary="expected_sum",
    hints=Hints(
        signals="""
            You know exactly which numbers should be there, none repeats, and just one is
            gone. They come in any order, and O(1) space leaves no room to tick them off one
            by one.
        """,
        brute_force="""
            For each number from 0 to n, ask whether it is in nums. Each question scans the
            list, so that is O(n²). A set makes it O(n), at the price of O(n) space.
        """,
        insight="""
            You can work out the total of the numbers 0 to n without looking at nums. How
            does the total of nums differ from it? A little math replaces the search, with
            no sorting.
        """,
        invariant="""
            Each item that you add to a running total accounts for one of the numbers 0 to n. So
            the full total, less the running one, is always the sum of the numbers not yet seen.
        """,
        outline="""
            n = the length of nums
            full total = n * (n + 1) / 2, as a whole number
            add up the items
            answer with the full total less that sum
        """,
        trap="""
            The indices stop at n − 1, but the numbers go up to n. Take n from the length of
            nums and not from its largest item, as n itself may be the missing number.
        """,
    ),
)
