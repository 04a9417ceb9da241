from harness.problem import Args, Case, FollowUp, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int

BOUND = 2**31 - 1


def under_one_prefix(dice: Dice, size: int) -> Args:
    """The ends differ only in their low bits, and often sit at or across a round number."""
    width = dice.randint(1, size + 1)
    prefix = dice.getrandbits(dice.choice((0, 2, 4, 31 - width))) << width
    half = 1 << (width - 1)
    spots = [0, half - 1, half, 2 * half - 1, *dice.ints(5, 0, 2 * half - 1)]
    return tuple(sorted((prefix + low) & BOUND for low in dice.sample(spots, 2)))


KATA = Kata(
    number=201,
    title="Bitwise AND of Numbers Range",
    difficulty="medium",
    pattern="bits",
    statement="""
        Take every whole number from left to right, both included, and combine them all
        with bitwise AND (& in Python). Return the result.

        A binary digit of the result is 1 only if it is 1 in every one of those numbers.
    """,
    entry=Method("rangeBitwiseAnd", left=Int(0, BOUND), right=Int(0, BOUND), returns=Int()),
    rules=[Rule("left ≤ right", lambda left, right: left <= right)],
    examples=[
        Case(25, 27, gives=24, why="In binary, 11001, 11010 and 11011 give 11000."),
        Case(7, 9, gives=0, why="111 and 1000 have no 1 in common."),
    ],
    cases=[
        Case(0, 0, gives=0, why="only zero"),
        Case(0, 1, gives=0, why="the range starts at zero"),
        Case(13, 13, gives=13, why="one number"),
        Case(8, 15, gives=8, why="every number of four digits"),
        Case(8, 16, gives=0, why="the last number has one more digit"),
        Case(9, 13, gives=8, why="both ends have a bit that the middle lacks"),
        Case(BOUND, BOUND, gives=BOUND, why="the largest number alone"),
        Case(BOUND - 1, BOUND, gives=BOUND - 1, why="the two largest numbers"),
        Case(2**30 - 1, 2**30, gives=0, why="neighbours with no bit in common"),
        Case(2**29, 2**29 + 1, gives=2**29, why="a large power of two"),
        Case(2**30, BOUND, gives=2**30, why="a billion numbers that share a bit"),
        Case(2**30 + 1, BOUND - 1, gives=2**30, why="a billion numbers, with uneven ends"),
    ],
    generate=under_one_prefix,
    max_random_size=30,
    worst=[
        Worst("a wide range of large numbers", lambda d, n: (BOUND - n + 1, BOUND), 2**29),
        Worst("the widest range", lambda d, n: (1, n), BOUND),
    ],
    target="O(w) time and O(1) space, for numbers of w = 31 bits",
    approaches=["brute_force", "common_prefix", "clear_lowest_ones"],
    techniques={"common_prefix": ["bits"], "clear_lowest_ones": ["bits"]},
    ordinary="common_prefix",
    follow_ups=[
        FollowUp(
            "Can you do it with no loop?",
            """The highest 1 of left ^ right is the first place where they differ. So with k =
            (left ^ right).bit_length(), the answer is left >> k << k.""",
        ),
        FollowUp(
            "What about the OR of the range?",
            """The common prefix stays as it is, and every place after it becomes 1. The range
            holds the prefix followed by 0111..., and the next number supplies the one place
            that this lacks.""",
        ),
    ],
    related={
        "number_of_1_bits": "the same way to clear the lowest 1",
        "minimum_array_end": "goes the other way, from an AND to the numbers",
    },
    hints=Hints(
        signals="""
            The range can hold two billion numbers, but each has only 31 binary digits. Write a
            few numbers in a row in binary, one under another, and watch which columns never
            change.
        """,
        brute_force="""
            AND the numbers one by one. Stopping at 0 helps with some ranges, but a billion
            large numbers can all share their top bit.
        """,
        insight="""
            Find the highest place where left and right differ. Somewhere between them, the
            count rolls over from 0111... to 1000... there, and those two numbers wipe out that
            place and all below it.
        """,
        invariant="""
            Every place that you have shifted away is 0 in the answer. As long as the two
            numbers still differ, their lowest place is 0 in it too.
        """,
        outline="""
            while left and right differ:
                shift both right by one place, and count it
            shift left back by that count, and answer with it
        """,
        trap="""
            The two ends are not enough: 9 and 13 both end in 1, but 10 lies between them. Only
            the digits that they share from the top survive.
        """,
    ),
)
