from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Request, Rule, Worst
from harness.shapes import DIGITS, Dice, Text

MOST = 200
NUMBER = Text(1, MOST, DIGITS)


def number(dice: Dice, length: int, digits: str = DIGITS.letters) -> str:
    return dice.choice(digits.replace("0", "")) + dice.text(length - 1, digits)


def two_numbers(dice: Dice, size: int) -> Args:
    """Some are rich in zeros, in long carries, or in products that end in zero."""
    digits = dice.choice((DIGITS.letters, DIGITS.letters, "001", "09", "899", "0258"))
    return tuple(
        "0" if dice.chance(0.04) else number(dice, dice.randint(1, size), digits) for _ in range(2)
    )


KATA = Kata(
    number=43,
    title="Multiply Strings",
    difficulty="medium",
    pattern="math",
    statement="""
        The strings num1 and num2 each hold a whole number in decimal. Return their product as
        such a string, with no zeros in front. Zero itself is "0".

        Act as if your ints had only 64 bits: you may convert single digits, but do not hold
        either number, or the product, in one int.
    """,
    entry=Method("multiply", num1=NUMBER, num2=NUMBER, returns=Text()),
    rules=[
        Rule(
            'neither number starts with 0, unless it is "0"',
            lambda *nums: all(num == "0" or num[0] != "0" for num in nums),
        )
    ],
    examples=[
        Case("47", "36", gives="1692", why="47 * 6 is 282, and 47 * 30 is 1410."),
        Case("205", "4", gives="820"),
        Case("0", "718", gives="0", why='Not "000", and not "".'),
    ],
    cases=[
        Case("0", "0", gives="0", why="both are zero"),
        Case("52", "0", gives="0", why="the second is zero"),
        Case("1", "1", gives="1", why="the shortest product"),
        Case("9", "9", gives="81", why="a carry out of the only column"),
        Case("100", "10", gives="1000", why="zeros at the ends"),
        Case("25", "4", gives="100", why="zeros that carries make"),
        Case("101", "1001", gives="101101", why="zeros in the middle"),
        Case("999", "999", gives="998001", why="carries above 9"),
        Case("3", "33333334", gives="100000002", why="a carry through every column"),
        Case("4294967297", "4294967297", gives="18446744082299486209", why="over 64 bits"),
        Case("7", "9" * MOST, why="the shortest number with the longest"),
    ],
    generate=two_numbers,
    max_random_size=30,
    worst=[
        Worst("two long numbers", lambda d, n: (number(d, n), number(d, n)), MOST),
        Worst("two long runs of nines", lambda d, n: ("9" * n, "9" * n), MOST),
    ],
    growth=Growth("the length of each number", "n²"),
    target="O(m × n) time and O(m + n) space, for numbers of m and n digits",
    approaches=["partial_products", "column_sums"],
    techniques={"partial_products": ["math"], "column_sums": ["math"]},
    # Text longer than either number can come from one call of str only if an int held the product.
    requests=[Request("uses_big_ints", ["str()", "f'{_ * _}'"], min_items=2 * MOST - 1)],
    follow_ups=[
        FollowUp(
            "Why are m + n places always enough?",
            """The numbers are below 10^m and 10^n, so the product is below 10^(m + n). Unless one
            is zero, it is also at least 10^(m + n - 2), so at most one place is spare.""",
        ),
        FollowUp(
            "How would you make it faster, with the same method?",
            """Take several digits as one, as in base 10,000. Each number then has a quarter as
            many places, so there are a sixteenth as many products. Pad each place but the
            first to four digits when you write the answer.""",
        ),
        FollowUp(
            "Can you beat O(n²), for two numbers of n digits?",
            """Karatsuba's method cuts them into halves a, b and c, d. The middle term ad + bc is
            (a + b)(c + d) - ac - bd, so three products of half the size do the work of four.
            That gives about O(n^1.58). Python uses it for very long ints.""",
        ),
    ],
    related={
        "plus_one": "the carry alone",
        "string_to_integer_atoi": "reading digits from text, where the number does fit",
    },
    ordinary="column_sums",
    hints=Hints(
        signals="""
            The numbers have up to 200 digits, and you may work only with small pieces of them.
            There is time to let every digit of one meet every digit of the other.
        """,
        brute_force="""
            Do it as at school: multiply num1 by each digit of num2, shift each row one place
            further, and add the rows. That is quick enough, but it takes two routines, each
            with its own carry.
        """,
        insight="""
            Count places from the right, starting at 0. A digit at place i times a digit at place
            j belongs in column i + j, whichever row it is from. So you need no rows.
        """,
        invariant="""
            Each column, times the power of ten of its place, adds up to all the products so far.
            That is true even while a column is above 9, and carrying does not change it.
        """,
        outline="""
            make len(num1) + len(num2) columns of 0
            for each digit of num1, at place i, and of num2, at place j:
                add their product to column i + j
            from column 0 upwards: keep the last digit, and carry the rest
            drop zeros from the high end, but leave one digit
            write the columns, highest first
        """,
        trap="""
            The highest column may be unused, and if a number is zero they all are. Zeros at the
            low end must stay. A carry here can be far more than 1.
        """,
    ),
)
