from itertools import product

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import DIGITS, LETTERS, Alphabet, Dice, Text, Truthy

MAX_LENGTH = 20
CHARACTERS = Alphabet(
    'digits, "+", "-", "." and English letters', DIGITS.letters + "+-." + LETTERS.letters
)
KINDS = "1.e-"


def valid_number(dice: Dice, size: int) -> str:
    def digits() -> str:
        return dice.text(dice.randint(1, min(5, 1 + size // 3)), DIGITS.letters)

    def sign() -> str:
        return dice.choice(("", "", "+", "-"))

    body = dice.choice((digits(), f"{digits()}.", f".{digits()}", f"{digits()}.{digits()}"))
    exponent = dice.choice("eE") + sign() + digits() if dice.chance(0.6) else ""
    return sign() + body + exponent


def nearly_a_number(dice: Dice, size: int) -> Args:
    """A valid number, often with a character or two added, changed or taken out."""
    characters = list(valid_number(dice, size))
    for _ in range(dice.choice((0, 1, 1, 1, 2))):
        at = dice.randint(0, len(characters))
        new = dice.choice(CHARACTERS.letters if dice.chance(0.15) else "+-..eE0")
        characters[at : at + dice.randint(0, 1)] = new if dice.chance(0.8) else ""
    return ("".join(characters)[:MAX_LENGTH] or ".",)


KATA = Kata(
    number=65,
    title="Valid Number",
    difficulty="hard",
    pattern="arrays and strings",
    statement="""
        Return whether s is a number. A number has these parts, in this order, and nothing
        else.

        First comes a sign, "+" or "-", which may be left out.

        Next come one or more digits, with at most one dot before, among or after them.

        Last comes an exponent, which may be left out. It is "e" or "E", then a sign that may
        be left out, then one or more digits.

        Zeros in front are allowed, and it does not matter how large the value is.
    """,
    entry=Method("isNumber", s=Text(1, MAX_LENGTH, CHARACTERS), returns=Truthy()),
    examples=[
        Case("-07.5E+12", gives=True, why="All three parts are there."),
        Case("8.", gives=True, why="The dot needs a digit on only one side."),
        Case("4e1.5", gives=False, why="An exponent cannot have a dot."),
        Case("+.e2", gives=False, why="There is no digit before the exponent."),
    ],
    cases=[
        *(
            Case("".join(kinds), why="a short mix of digits, dots, signs and e")
            for length in (1, 2, 3)
            for kinds in product(KINDS, repeat=length)
        ),
        Case("0", gives=True, why="zero"),
        Case("+.8", gives=True, why="a sign and then a dot"),
        Case("3.e2", gives=True, why="a dot just before the exponent"),
        Case(".3E-0", gives=True, why="a dot first, and a capital E"),
        Case("9e99999", gives=True, why="too large for a float"),
        Case("1e" + "9" * 18, gives=True, why="the longest exponent"),
        Case("1.2.3", gives=False, why="two dots"),
        Case("1e2e3", gives=False, why="two exponents"),
        Case("1e2E3", gives=False, why="two exponents, one of each case"),
        Case("1e+-2", gives=False, why="two signs in the exponent"),
        Case("1e2+", gives=False, why="a sign at the end"),
        Case("1e2+3", gives=False, why="a sign inside the exponent"),
        Case("1e2.", gives=False, why="a dot after the exponent"),
        Case("1.-2", gives=False, why="a sign after the dot"),
        *(
            Case(text, gives=False, why="a letter that is not e")
            for text in ("a", "2f", "1D5", "0x1A", "3j", "1e2x")
        ),
        *(
            Case(word, gives=False, why="a word, and no digits")
            for word in ("inf", "-inf", "+Infinity", "infinity", "INF", "nan", "NaN", "-nan")
        ),
    ],
    generate=nearly_a_number,
    worst=[
        Worst(
            "a long number that goes wrong at the end",
            lambda d, n: ("7" * (n - 1) + "e",),
            MAX_LENGTH,
        )
    ],
    growth=Growth("the length of s", "n", beyond=4000),
    target="O(n) time and O(1) space, for n characters",
    approaches=["split_into_parts", "state_machine", "three_flags"],
    ordinary="three_flags",
    techniques={
        "split_into_parts": ["arrays and strings"],
        "state_machine": ["arrays and strings"],
        "three_flags": ["arrays and strings"],
    },
    follow_ups=[
        FollowUp(
            "Why not try float(s)?",
            """It follows rules of its own. It takes "inf", "infinity" and "nan" in any mix of
            cases, and also spaces at the ends and underscores between digits.""",
        ),
        FollowUp(
            "What is it as a regular expression?",
            """Use re.fullmatch with [+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)? as
            the pattern. The two branches see to it that the dot has a digit on at least one
            side.""",
        ),
        FollowUp(
            "How would you keep it manageable if the rules grew?",
            """Write them as a table from a state and a kind of character to the next state. A
            new rule is then a new entry, and the loop stays as it is.""",
        ),
    ],
    related={
        "string_to_integer_atoi": "reads as much of a number as it can, and gives its value",
        "restore_ip_addresses": "another format with small, strict rules",
    },
    hints=Hints(
        signals="""
            There are only four kinds of useful character: digits, signs, the dot and the e.
            For each kind, what must have come before it, and what must not?
        """,
        brute_force="""
            Cut the text at the e, take the sign off each half, cut the first half at the dot,
            and test every piece. That works, at the price of several passes and copies.
        """,
        insight="""
            One pass is enough, as a simulation of a reader who remembers three facts: whether
            there has been a dot, an e, and a digit in the current part. A sign depends only
            on the character before it.
        """,
        invariant="""
            What you have read could still be completed to a number. It is a number already
            exactly when its current part has a digit.
        """,
        outline="""
            for each character:
                a digit: note that this part has one
                a sign: it must be first, or come just after the e
                a dot: there must have been no dot and no e
                an e: there must have been a digit and no e; a new part begins
                anything else: answer no
            answer whether the current part has a digit
        """,
        trap="""
            The digits before the e do not count for the exponent: try "1e". And "8." and ".8"
            are numbers, while "." is not.
        """,
    ),
)
