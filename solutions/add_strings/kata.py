from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Request, Rule, Worst
from harness.shapes import DIGITS, Dice, Text

MAX_LENGTH = 10**4
NUMBER = Text(1, MAX_LENGTH, DIGITS)


def number(dice: Dice, length: int, digits: str = DIGITS.letters) -> str:
    return dice.choice(digits.replace("0", "")) + dice.text(length - 1, digits)


def two_numbers(dice: Dice, size: int) -> Args:
    """Some are rich in zeros, and some in carries that travel far."""
    digits = dice.choice((DIGITS.letters, DIGITS.letters, "001", "09", "1999", "455"))
    lengths = dice.ints(2, 1, size + 1)
    return tuple("0" if dice.chance(0.04) else number(dice, n, digits) for n in lengths)


KATA = Kata(
    number=415,
    title="Add Strings",
    difficulty="easy",
    pattern="math",
    statement="""
        The strings num1 and num2 each hold a whole number in decimal. Return their sum as
        such a string, with no zeros in front. Zero itself is "0".

        Act as if your ints had only 64 bits: you may convert a few digits at a time, but do
        not hold either number, or the sum, in one int. Python itself refuses, by default, to
        convert more than 4,300 digits between text and int.
    """,
    entry=Method("addStrings", num1=NUMBER, num2=NUMBER, returns=Text()),
    rules=[
        Rule(
            'neither number starts with 0, unless it is "0"',
            lambda *nums: all(num == "0" or num[0] != "0" for num in nums),
        )
    ],
    examples=[
        Case("352", "41", gives="393"),
        Case("68", "947", gives="1015", why="Every column carries 1 into the next."),
    ],
    cases=[
        Case("0", "0", gives="0", why="both are zero"),
        Case("0", "70", gives="70", why="the first is zero"),
        Case("205", "0", gives="205", why="the second is zero"),
        Case("4", "5", gives="9", why="the largest sum with no carry"),
        Case("5", "5", gives="10", why="the smallest sum with a carry"),
        Case("99", "99", gives="198", why="the largest total in a column"),
        Case("1", "999", gives="1000", why="a carry runs on past the shorter number"),
        Case("1095", "5", gives="1100", why="a carry stops part of the way"),
        Case("455", "545", gives="1000", why="columns that reach ten only with the carry"),
        Case(
            "9" * 20, "2", gives="1" + "0" * 19 + "1", why="too many digits for a float or 64 bits"
        ),
    ],
    generate=two_numbers,
    worst=[
        Worst("two long numbers", lambda d, n: (number(d, n), number(d, n)), MAX_LENGTH),
        Worst("a long run of nines and a short number", lambda d, n: ("9" * n, "1"), MAX_LENGTH),
    ],
    growth=Growth("the length of each number", "n"),
    target="O(n) time and O(n) space, for n digits in the longer number",
    approaches=["column_by_column", "nine_digits_at_a_time"],
    ordinary="column_by_column",
    techniques={
        "column_by_column": ["math", "two pointers", "arrays and strings"],
        "nine_digits_at_a_time": ["math"],
    },
    # Text longer than either number can come from one call of str only if an int held the sum.
    requests=[Request("uses_big_ints", ["str()", "f'{_ + _}'"], min_items=MAX_LENGTH + 1)],
    follow_ups=[
        FollowUp(
            "What if the numbers may have a decimal point?",
            """Pad the shorter fraction with zeros on the right, take the points out, and add
            as before. Then put the point back, as many places from the right.""",
        ),
        FollowUp(
            "What if they may be negative?",
            """With equal signs, add and keep the sign. Otherwise subtract the smaller size
            from the larger, with a borrow in place of the carry, and take the sign of the
            larger.""",
        ),
        FollowUp(
            "Why does Python limit int and str to 4,300 digits?",
            """It stores ints in binary, and the plain way to change base takes quadratic
            time. A long string from a stranger could keep a server busy. Adding in decimal
            needs no change of base.""",
        ),
    ],
    related={
        "plus_one": "the carry alone",
        "add_binary": "the same addition in base 2",
        "add_two_numbers": "the digits are in linked lists",
        "multiply_strings": "the product of two such numbers",
    },
    hints=Hints(
        signals="""
            The numbers can have thousands of digits, and you may work only with small pieces
            of them. How would you add them on paper, and at which end would you start?
        """,
        brute_force="""
            Turning both into ints and adding is what the statement rules out. It overflows in
            most languages, and changing base takes more than linear time.
        """,
        insight="""
            It is school math: line the numbers up at their right ends. A column's two digits
            and the carry make at most 19. The last digit of that is written, and the rest is
            carried.
        """,
        invariant="""
            Every digit that you have written is the sum's own. Two digits and a carry come
            to at most 19, so the next carry is 0 or 1.
        """,
        outline="""
            start at the last digit of each, with no carry
            while either has digits left, or there is a carry:
                total = the carry, plus each digit that is there
                write total % 10, and carry total // 10
            reverse what you wrote
        """,
        trap="""
            The lengths can differ, and an index of -1 reads the last digit again without an
            error. A carry can outlive both numbers: try "1" and "999".
        """,
    ),
)
