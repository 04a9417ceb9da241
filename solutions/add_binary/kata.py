from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Alphabet, Dice, Text

BINARY = Text(1, 10**4, Alphabet('"0" and "1"', "01"))


def numeral(dice: Dice, length: int) -> str:
    """Some are mostly ones, so that carries travel far."""
    return "1" + dice.text(length - 1, dice.choice(("01", "01", "0111", "0001")))


def two_numerals(dice: Dice, size: int) -> Args:
    lengths = dice.ints(2, 1, 2 * size + 1)
    return tuple("0" if dice.chance(0.05) else numeral(dice, length) for length in lengths)


KATA = Kata(
    number=67,
    title="Add Binary",
    difficulty="easy",
    pattern="bits",
    statement="""
        a and b are whole numbers written in binary, with the highest digit first.
        Return their sum, written in the same way.

        No number starts with a 0, except "0" itself, and the same goes for your answer.
    """,
    entry=Method("addBinary", a=BINARY, b=BINARY, returns=Text()),
    rules=[
        Rule(
            'a and b start with "1", or are "0"',
            lambda *both: all(n == "0" or n[0] == "1" for n in both),
        )
    ],
    examples=[
        Case("110", "11", gives="1001", why="6 and 3 make 9."),
        Case("100", "10001", gives="10101", why="4 and 17 make 21."),
    ],
    cases=[
        Case("0", "0", gives="0", why="both are zero"),
        Case("0", "101", gives="101", why="the first is zero"),
        Case("10", "0", gives="10", why="the second is zero"),
        Case("1", "1", gives="10", why="the sum is longer than either"),
        Case("111", "111", gives="1110", why="three ones in a column"),
        Case("1", "1111", gives="10000", why="a carry runs on past the shorter number"),
        Case("1" * 64, "1", gives="1" + "0" * 64, why="a sum too large for 64 bits"),
        Case("1" + "0" * 70, "1", gives="1" + "0" * 69 + "1", why="too many digits for a float"),
    ],
    generate=two_numerals,
    # Some right answers read the digits as a decimal number, which int() refuses past 4,300 digits.
    worst=[
        Worst("two long numbers", lambda d, n: (numeral(d, n), numeral(d, n)), 4000),
        Worst("a long number and a short one", lambda d, n: ("1", "1" * n), 2000),
    ],
    growth=Growth("the length of a and of b", "n"),
    target="O(n) time and O(n) space, for n digits in the longer number",
    approaches=["xor_and_carry", "column_by_column"],
    techniques={"xor_and_carry": ["bits"], "column_by_column": ["math"]},
    ordinary="column_by_column",
    follow_ups=[
        FollowUp(
            "Why not convert with int(a, 2), add, and convert back?",
            """In Python that works, because its integers grow as needed, and it is worth saying
            so. With integers of 64 bits it overflows, and an interviewer will want to see the
            addition itself.""",
        ),
        FollowUp(
            "What changes for another base?",
            """Only the 2. Divide each column's total by the base: the remainder is the digit,
            and the quotient is the carry, which is still 0 or 1.""",
        ),
        FollowUp(
            "How would you subtract b from a larger a?",
            """Go from the right with a borrow. If a column comes out negative, add 2 to it and
            borrow 1 from the next. Then strip the zeros from the front, but keep one if nothing
            else is left.""",
        ),
    ],
    related={
        "sum_of_two_integers": "addition with no plus sign, and with negative numbers",
        "reverse_bits": "also builds a result one binary digit at a time",
    },
    hints=Hints(
        signals="""
            The numbers can have thousands of digits, far more than an integer holds in most
            languages. Think of how you would add two long numbers on paper.
        """,
        brute_force="""
            Turn both strings into integers, add them, and turn the sum back. Python allows
            that, but it leaves the real work to the language.
        """,
        insight="""
            Line the numbers up at their right ends. A column's two digits and the carry add up
            to 0, 1, 2 or 3. Written in binary, that total is the next carry followed by the
            digit.
        """,
        invariant="""
            The columns to the right are final, and all that they pass on is a carry of 0 or 1.
        """,
        outline="""
            start at the last digit of each, with no carry
            while either has digits left, or there is a carry:
                total = the carry, plus each digit that is there
                write total % 2, and carry total // 2
            reverse what you wrote
        """,
        trap="""
            The lengths can differ, and a carry can outlive both numbers. Try "1" and "111".
        """,
    ),
)
