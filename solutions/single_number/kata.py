from collections import Counter

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Request, Rule, Worst
from harness.shapes import Dice, Int, List

BOUND = 3 * 10**4
VALUE = Int(-BOUND, BOUND)


def pairs_but_one(nums: list[int]) -> bool:
    counts = sorted(Counter(nums).values())
    return counts == [1] + [2] * (len(counts) - 1)


def shuffled_pairs(dice: Dice, size: int) -> Args:
    lone, *paired = List(VALUE, 1, distinct=True).random(dice, size)
    return (dice.shuffled([lone, *paired, *paired]),)


def lone_one_last(dice: Dice, size: int) -> Args:
    """It is the last by index and by value, and each pair has a copy in each half."""
    *paired, lone = sorted(dice.distinct((size + 1) // 2, -BOUND, BOUND))
    return ([*dice.shuffled(paired), *dice.shuffled(paired), lone],)


KATA = Kata(
    number=136,
    title="Single Number",
    difficulty="easy",
    pattern="bits",
    statement="""
        One value occurs exactly once in nums, and every other value in it occurs
        exactly twice. Return the value that occurs once.

        Aim for O(n) time, for n items, and O(1) extra space.
    """,
    entry=Method("singleNumber", nums=List(VALUE, 1, BOUND), returns=Int()),
    rules=[Rule("one value occurs once, and every other value twice", pairs_but_one)],
    examples=[
        Case([6, 3, 5, 3, 6], gives=5, why="The 6 and the 3 each have a partner."),
        Case([-8, 7, 7], gives=-8, why="Values can be negative."),
    ],
    cases=[
        Case([9], gives=9, why="one item"),
        Case([4, 0, 4], gives=0, why="the lone value is zero"),
        Case([0, -1, 0], gives=-1, why="a pair of zeros"),
        Case([3, -3, 3], gives=-3, why="the lone value is the opposite of a pair"),
        Case([1, 1, 2, 2, 3], gives=3, why="the lone value is last, and largest"),
        Case([BOUND, -BOUND, BOUND], gives=-BOUND, why="the lowest value"),
        Case([-BOUND, BOUND, -BOUND], gives=BOUND, why="the highest value"),
    ],
    generate=shuffled_pairs,
    worst=[Worst("a long list whose pairs are far apart", lone_one_last, 5001)],
    growth=Growth("the length of nums", "n"),
    target="O(n) time and O(1) space, for n items",
    approaches=["brute_force", "sort_and_pair", "unpaired_set", "xor_all"],
    techniques={"sort_and_pair": ["sorting"], "unpaired_set": ["hashing"], "xor_all": ["bits"]},
    ordinary="xor_all",
    requests=[
        Request("sorts", ["sorted()", "_.sort()"], min_items=1000, ignored_by=["sort_and_pair"])
    ],
    follow_ups=[
        FollowUp(
            "What if every other value occurs three times?",
            """Count the ones in each binary column. The triples add a multiple of 3, so the
            remainder of each count is the lone value's bit. In Python, read the top one of the
            32 columns as the sign.""",
        ),
        FollowUp(
            "What if two values occur once?",
            """The XOR of everything is then the XOR of those two. Any 1 in it marks a bit in
            which they differ. Split the items by that bit, and XOR each half on its own.""",
        ),
        FollowUp(
            "What if nums is sorted?",
            """Before the lone value, each pair starts at an even index, and after it at an odd
            one. Binary search for that change, in O(log n) time.""",
        ),
    ],
    related={
        "missing_number": "the same cancelling, with partners that you supply",
        "contains_duplicate": "looks for a pair, where this looks for the lack of one",
    },
    hints=Hints(
        signals="""
            Everything but the answer comes exactly twice, in any order, and you have room
            for about one number. Why might the statement promise twice, and not just more
            than once?
        """,
        brute_force="""
            Count each item's copies, in O(n²) time for n items. A set of the values that still
            lack a partner makes that O(n), but needs O(n) space.
        """,
        insight="""
            XOR with a value flips some bits, and XOR with the same value flips them back,
            whatever was done in between.
        """,
        invariant="""
            Your running value is the XOR of just those values that you have seen once so far.
        """,
        outline="""
            result = 0
            for each item:
                result = result XOR the item
            answer with result
        """,
        trap="""
            Start from 0, or from the first item, but do not take that item in twice. In Python
            XOR is ^, and negative numbers need no special care.
        """,
    ),
)
