from harness.problem import Args, Case, FollowUp, Hints, Kata, Method, Request, Worst
from harness.shapes import Dice, Int

LARGEST = 2**31 - 1


def with_some_ones(dice: Dice, size: int) -> Args:
    """The count is drawn first, as uniform numbers nearly all have about half their bits set."""
    width = min(31, 4 * size + dice.randint(0, 3))
    return (sum(1 << place for place in dice.distinct(dice.randint(1, width), 0, width - 1)),)


KATA = Kata(
    number=191,
    title="Number of 1 Bits",
    difficulty="easy",
    pattern="bits",
    statement="""
        Write the positive whole number n in binary. Return how many of its digits are 1.

        Count them yourself, and not with a built-in such as bit_count or str.count.
    """,
    entry=Method("hammingWeight", n=Int(1, LARGEST), returns=Int()),
    examples=[
        Case(45, gives=4, why="45 is 101101 in binary."),
        Case(1000, gives=6, why="1000 is 1111101000 in binary."),
    ],
    cases=[
        *(Case(2**place, gives=1, why="a power of two") for place in range(31)),
        *(Case(2**ones - 1, gives=ones, why="just below a power of two") for ones in range(2, 31)),
        Case(2**30 + 1, gives=2, why="a long row of zeros between two ones"),
        Case(0x55555555, gives=16, why="ones and zeros take turns"),
        Case(1101, gives=5, why="a decimal number that looks binary"),
        Case(LARGEST - 1, gives=30, why="only the lowest bit is clear"),
    ],
    generate=with_some_ones,
    worst=[Worst("the largest number", lambda d, n: (n,), LARGEST)],
    target="O(log n) time and O(1) space, for the number n",
    approaches=["brute_force", "shift_and_count", "clear_lowest_one", "add_in_parallel"],
    techniques={
        "shift_and_count": ["bits"],
        "clear_lowest_one": ["bits"],
        "add_in_parallel": ["bits"],
    },
    requests=[
        Request(
            "built_in_count",
            [
                "_.bit_count()",
                "bin().count()",
                "bin()[_].count()",
                "format().count()",
                'f"{_:b}".count()',
            ],
        )
    ],
    follow_ups=[
        FollowUp(
            "Can you take one round for each 1, and none for the zeros?",
            """n & (n - 1) is n without its lowest 1. Count how many times you can do that
            before n is 0.""",
        ),
        FollowUp(
            "What if it is called millions of times?",
            """Work out the counts for 0 to 255 once, and add up four look-ups, one for each
            byte. In real code, use int.bit_count: most processors have an instruction for
            this.""",
        ),
        FollowUp(
            "What if n can be negative?",
            """In Python a negative number acts as if it had endless ones on its left, so the
            loop would never end. Agree on a width and cut n down to it first: n &= 0xFFFFFFFF
            for 32 bits.""",
        ),
    ],
    related={
        "counting_bits": "the same count, for every number up to n",
        "reverse_bits": "reads the digits in the same way, and moves them",
    },
    ordinary="shift_and_count",
    hints=Hints(
        signals="""
            The question is about binary digits, and n is already stored in binary, in at
            most 31 of them. Do you have to convert it to anything to read one?
        """,
        brute_force="""
            Test each of 32 places with a mask that has a single 1 in that place. That is quick
            enough, but it takes 32 rounds even when n is 1. Can you stop when no ones are left?
        """,
        insight="""
            The lowest digit is the easy one to read: it is n & 1. Shifting n one place to
            the right drops that digit, and makes the next one the lowest. These two bit
            operations are all that you need.
        """,
        invariant="""
            Your count, plus the ones that are still in n, is always the answer.
        """,
        outline="""
            count = 0
            while n is not 0:
                add the lowest bit of n to count
                shift n one place to the right
            answer with count
        """,
        trap="""
            n is an ordinary number, so str(n) gives its decimal digits. And if you test a bit
            with a mask, the result is that bit's value, such as 8, and not 1.
        """,
    ),
)
