from harness.problem import Args, Case, Hints, Kata, Method, Worst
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
    ordinary="shift_and_count",
    hints=Hints(
        signals="""
            The question is about binary digits, and n is already stored in binary, in at most
            31 of them. Bit operations can read those digits with no conversion.
        """,
        brute_force="""
            Look at the digits one by one: n & 1 is the lowest, and a shift to the right brings
            up the next. That takes 31 rounds for 2³⁰, which has a single 1.
        """,
        insight="""
            Write 40 and 39 in binary, one above the other. Subtracting 1 flips the lowest 1 and
            all the zeros below it, and nothing else. What does & of the two numbers leave?
        """,
        invariant="""
            Your count, plus the ones that are still in n, is always the answer.
        """,
        outline="""
            count = 0
            while n has a 1 left:
                clear its lowest 1
                add one to count
        """,
        trap="""
            n is an ordinary number, so str(n) gives its decimal digits. And if you test a bit
            with a mask, the result is that bit's value, such as 8, and not 1.
        """,
    ),
)
