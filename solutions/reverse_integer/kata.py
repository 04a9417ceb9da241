from harness.problem import Args, Case, FollowUp, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int

LOWEST, HIGHEST = -(2**31), 2**31 - 1


def often_near_the_limit(dice: Dice, size: int) -> Args:
    """At the larger sizes, the reversed digits often start as those of the limit do."""
    digits = dice.text(dice.randint(1, min(10, size + 2)), "001234567899")
    if size > 4 and dice.chance(0.5):
        start = str(HIGHEST)[: dice.randint(0, 8)]
        digits = (start + dice.text(9 - len(start), "0123456789") + "1")[::-1]
    return (dice.choice((1, -1)) * min(HIGHEST, int(digits)),)


KATA = Kata(
    number=7,
    title="Reverse Integer",
    difficulty="medium",
    pattern="math",
    statement="""
        Write the decimal digits of x in the opposite order, keep its sign, and return the
        number that you get. Zeros that end up in front are dropped.

        If that number is below -2^31 or above 2^31 - 1, which is the range of a signed 32-bit
        int, return 0 instead.

        For the full exercise, act as if no variable could hold a number outside that range.
    """,
    entry=Method("reverse", x=Int(LOWEST, HIGHEST), returns=Int()),
    examples=[
        Case(5078, gives=8705),
        Case(-4600, gives=-64, why="The sign stays, and 0064 is 64."),
        Case(1000000009, gives=0, why="9000000001 is above 2147483647."),
    ],
    cases=[
        Case(0, gives=0, why="zero"),
        Case(-1, gives=-1, why="one digit, below zero"),
        Case(10, gives=1, why="a zero at the end"),
        Case(-901000, gives=-109, why="zeros at the end and in the middle"),
        Case(999999999, gives=999999999, why="the largest number of nine digits"),
        Case(1463847412, gives=2147483641, why="the highest answer"),
        Case(-1463847412, gives=-2147483641, why="the lowest answer"),
        Case(1563847412, gives=0, why="just too high when reversed"),
        Case(-1563847412, gives=0, why="just too low when reversed"),
        Case(2147447412, gives=2147447412, why="ten digits that read the same both ways"),
        Case(1000000003, gives=0, why="it would fit if there were no sign"),
        Case(2147483640, gives=463847412, why="ten digits that become nine"),
        Case(LOWEST, gives=0, why="the lowest number"),
    ],
    generate=often_near_the_limit,
    worst=[Worst("the highest number", lambda d, n: (n,), HIGHEST)],
    target="O(d) time and O(1) space, for d digits",
    approaches=["as_text", "pop_and_push", "check_before_pushing"],
    techniques={
        "as_text": ["arrays and strings"],
        "pop_and_push": ["math"],
        "check_before_pushing": ["math"],
    },
    follow_ups=[
        FollowUp(
            "Why can the last digit never be the one that overflows?",
            """Only an input of ten digits comes near the limit, and its first digit is 1 or 2.
            That becomes the last digit of the answer, and the limits end in 7 and 8. So it is
            enough to compare the first nine digits with 214748364.""",
        ),
        FollowUp(
            "What changes in Java or C++?",
            """Division there rounds towards zero, so -17 % 10 is -7. The digits of a negative
            number come off negative, and the sign needs no care. Do not take the absolute
            value: that of -2^31 does not fit.""",
        ),
        FollowUp(
            "How would you test if a number is a palindrome, with no risk of overflow?",
            """Rule out negative numbers, and those other than 0 that end in 0. Move digits across
            until the reversed part is at least as large as what is left. Then compare the
            halves, with and without the last digit moved.""",
        ),
    ],
    related={
        "reverse_bits": "the same loop in base 2, with a fixed width",
        "string_to_integer_atoi": "also builds a number digit by digit, up to the same limits",
    },
    ordinary="check_before_pushing",
    hints=Hints(
        signals="""
            There are at most ten digits, so speed is no concern. The difficulty is in the sign,
            and in noticing that a number is too large without ever holding it.
        """,
        brute_force="""
            Reverse the digits as a string, convert back, and compare with the limits. That
            passes, but it holds the oversized number before it finds out.
        """,
        insight="""
            A remainder by 10 takes the last digit off x, and result * 10 + digit puts it on the
            end of the result. Whether that will fit can be read from the result beforehand.
        """,
        invariant="""
            The result holds the digits taken so far, in reverse, and is within the range. x
            holds the digits that are still to move.
        """,
        outline="""
            result = 0
            while x is not 0:
                if the result, without its sign, is above a tenth of the limit: return 0
                take the last digit off x, with the sign of x
                result = result * 10 + that digit
        """,
        trap="""
            In Python, -17 % 10 is 3 and -17 // 10 is -2, so a negative number never reaches 0
            that way. And Python never overflows: the test of the range is up to you.
        """,
    ),
)
