from string import ascii_letters, digits

from harness.problem import Args, Case, FollowUp, Hints, Kata, Method, Worst
from harness.shapes import Alphabet, Dice, Int, Text

MOST = 200
LOWEST, HIGHEST = -(2**31), 2**31 - 1
SYMBOLS = Alphabet(
    'English letters, digits, spaces, "+", "-" and "."', digits + " +-." + ascii_letters
)


def nearly_a_number(dice: Dice, size: int) -> Args:
    """Spaces, a sign, digits and a tail, sometimes with a stray character among them."""
    number = dice.text(dice.randint(0, min(size, 12)), digits)
    if size > 3 and dice.chance(0.25):
        number = str(dice.choice((2**31, 2**31, 2**32, 2**63)) + dice.randint(-12, 12))
    parts = [
        " " * dice.choice((0, 0, 1, size)),
        dice.choice(("", "", "+", "-", "-")),
        "0" * dice.choice((0, 0, 0, 1, 2 * size)),
        number,
        dice.text(dice.choice((0, dice.randint(1, 4))), " +-.eaZ159"),
    ]
    if dice.chance(0.35):
        parts.insert(dice.randint(0, 3), dice.choice("  ++--.xE"))
    return ("".join(parts),)


KATA = Kata(
    number=8,
    title="String to Integer (atoi)",
    difficulty="medium",
    pattern="arrays and strings",
    statement="""
        Read a whole number from the start of s, and return it. Go from left to right, and take
        each of these steps once:

            1. Pass over any spaces.
            2. If the next character is "+" or "-", take it as the sign.
               Without one, the number is positive.
            3. Take digits until another character comes, or s ends. They are
               the number, in decimal, and may start with zeros.

        Ignore all that follows. If step 3 finds no digit, return 0.

        The answer must fit a signed 32-bit int. For a number below -2^31, return -2^31. For one
        above 2^31 - 1, return 2^31 - 1.
    """,
    entry=Method("myAtoi", s=Text(0, MOST, SYMBOLS), returns=Int()),
    examples=[
        Case("  -075 km 3", gives=-75, why="Two spaces, a sign and three digits are read."),
        Case("+8.9", gives=8, why="The point is not a digit."),
        Case("room 12", gives=0, why="Step 3 starts at r, and finds no digit."),
        Case("5000000000", gives=HIGHEST, why="It is above 2^31 - 1."),
    ],
    cases=[
        Case("", gives=0, why="an empty string"),
        Case("   ", gives=0, why="only spaces"),
        Case("-", gives=0, why="only a minus"),
        Case(" +", gives=0, why="only a plus"),
        Case("+-3", gives=0, why="two different signs"),
        Case("-+3", gives=0, why="two different signs, the minus first"),
        Case("--3", gives=0, why="two minuses"),
        Case("++3", gives=0, why="two pluses"),
        Case("- 3", gives=0, why="a space after the sign"),
        Case("4 5", gives=4, why="a space between digits"),
        Case("00-7", gives=0, why="a sign after zeros"),
        Case("6-", gives=6, why="a sign after the number"),
        Case(".5", gives=0, why="a point first"),
        Case("2e3", gives=2, why="what looks like an exponent"),
        Case("-0", gives=0, why="zero with a sign"),
        Case("0" * 20 + "190", gives=190, why="many digits, but a small number"),
        *(
            Case(str(n), gives=max(LOWEST, min(HIGHEST, n)), why="at or next to a limit")
            for limit in (LOWEST, HIGHEST)
            for n in (limit - 1, limit, limit + 1)
        ),
        Case("21474836460", gives=HIGHEST, why="one digit more than a number that fits"),
        Case("-2147483650x", gives=LOWEST, why="too low, with a small last digit"),
    ],
    generate=nearly_a_number,
    worst=[
        Worst("a long run of digits", lambda d, n: ("-" + "9" * (n - 1),), MOST),
        Worst(
            "a long wait for the number",
            lambda d, n: (("0" * (n // 2) + "7").rjust(n),),
            MOST,
        ),
    ],
    target="O(n) time and O(1) space, for n characters",
    approaches=["regular_expression", "state_machine", "one_cursor"],
    techniques={
        "regular_expression": ["arrays and strings"],
        "state_machine": ["arrays and strings"],
        "one_cursor": ["arrays and strings"],
    },
    follow_ups=[
        FollowUp(
            "How would you notice overflow if your ints had only 32 bits?",
            """Test before you add a digit. If the value is above (2^31 - 1 - digit) // 10, the
            next value would not fit, so return the limit for the sign. That is right for
            exactly -2^31 too, as it is its own limit.""",
        ),
        FollowUp(
            "How would you also read a fraction and an exponent, as in -1.5e3?",
            """Add steps, or states: after the digits, an optional point with more digits, and
            then an optional e with its own sign and digits. A table of states stays readable as
            such rules pile up.""",
        ),
        FollowUp(
            "What is wrong with returning 0 for text that holds no number?",
            """The caller cannot tell it from a true 0, or a limit from an overflow. A better
            design raises an error, or also returns where it stopped reading, as C's strtol
            does.""",
        ),
    ],
    related={
        "reverse_integer": "also builds a number digit by digit, within 32 bits",
        "encode_and_decode_strings": "a cursor that reads a format of your own design",
    },
    ordinary="one_cursor",
    hints=Hints(
        signals="""
            The string is short, and the statement already gives the method. What is tested is
            care: each step happens once, in order, and may find nothing to take.
        """,
        brute_force="""
            Cut out the number with a regular expression, and give it to int. That passes, but an
            interviewer will want to see you read the characters yourself.
        """,
        insight="""
            A space or a sign means different things in different places. So do not put every
            rule in one loop. Give each step its own code, and let the steps share one index.
        """,
        invariant="""
            The index is at the first character not yet used. During step 3, your value is the
            number that the digits so far spell, without its sign.
        """,
        outline="""
            move the index past any spaces
            if it is at a sign: note the sign, and move on by one
            while it is at a digit:
                value = value * 10 + the digit, and move on
            apply the sign, and bring the result within the limits
        """,
        trap="""
            The string can end at any step, even the first. And the limits are not mirror images:
            -2147483648 fits, but 2147483648 does not.
        """,
    ),
)
