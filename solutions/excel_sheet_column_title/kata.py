from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, Text

LARGEST = 2**31 - 1


def from_a_title(dice: Dice, size: int) -> Args:
    """A, Y and Z are common at every place. Small sizes stay in reach of counting."""
    length = dice.randint(1, 3) if size <= 6 else dice.choice((3, 3, 3, 4, 6, 6, 6, 7, 7, 7))
    number = 0
    for _ in range(length):
        number = number * 26 + dice.choice((1, 25, 26, 26, *dice.ints(4, 1, 26)))
    return (number if number <= LARGEST else dice.randint(1, LARGEST),)


KATA = Kata(
    number=168,
    title="Excel Sheet Column Title",
    difficulty="easy",
    pattern="math",
    statement="""
        A spreadsheet names its columns with capital letters. First come all the names of one
        letter, then all those of two letters, and so on. Names of the same length are in
        alphabetical order:

            A, B, ..., Z, AA, AB, ..., AZ, BA, ..., ZZ, AAA, AAB, ...

        Column 1 is A. Return the name of column columnNumber.
    """,
    entry=Method("convertToTitle", columnNumber=Int(1, LARGEST), returns=Text()),
    examples=[
        Case(4, gives="D"),
        Case(30, gives="AD", why="It is the fourth after Z, which is column 26."),
        Case(78, gives="BZ", why="A to Z, AA to AZ and BA to BZ are 26 columns each."),
    ],
    cases=[
        Case(1, gives="A", why="the first column"),
        Case(26, gives="Z", why="the last name of one letter"),
        Case(27, gives="AA", why="the first name of two letters"),
        Case(52, gives="AZ", why="a multiple of 26"),
        Case(676, gives="YZ", why="26 times 26"),
        Case(677, gives="ZA", why="a Z in front"),
        Case(702, gives="ZZ", why="the last name of two letters"),
        Case(703, gives="AAA", why="the first name of three letters"),
        Case(1353, gives="AZA", why="a Z in the middle"),
        Case(26**3, gives="YYZ", why="a power of 26"),
        Case(18278, gives="ZZZ", why="the last name of three letters"),
        Case(12356630, gives="ZZZZZ", why="the last name of five letters"),
        Case(321272406, gives="ZZZZZZ", why="the last name of six letters"),
        Case(321272407, gives="AAAAAAA", why="the first name of seven letters"),
    ],
    generate=from_a_title,
    worst=[Worst("the largest column number", lambda d, n: (n,), LARGEST)],
    # Seven rounds of a loop are enough, so code that counts is told so sooner.
    time_limit=1,
    growth=Growth("columnNumber", "1"),
    target="O(log n) time and O(log n) space, for column n",
    approaches=["brute_force", "length_first", "shifted_base"],
    techniques={"length_first": ["math"], "shifted_base": ["math"]},
    follow_ups=[
        FollowUp(
            "How would you go from a name back to its number?",
            """Start from 0. For each letter from the left, multiply by 26 and add the letter's
            value, from 1 for A to 26 for Z.""",
        ),
        FollowUp(
            "Why is this not plain base 26, with A as 0?",
            """In a plain base, zeros in front change nothing, so A, AA and AAA would all be the
            same number. Here every string of letters is a different column. Such a system is
            called bijective base 26.""",
        ),
    ],
    related={
        "roman_to_integer": "another notation with no zero, read and not written",
        "reverse_integer": "the same loop for taking off digits, in base 10",
    },
    ordinary="shifted_base",
    hints=Hints(
        signals="""
            The last letter goes round every 26 columns, as the last digit of a number goes round
            every 10. But compare the two: which letter, if any, plays the part of 0?
        """,
        brute_force="""
            List the names in order until you reach the right one. There can be two billion
            before it, though the answer has at most seven letters.
        """,
        insight="""
            The number is 26 times the value of the front letters, plus the last letter's value,
            from 1 to 26. Take 1 away, and that last part is from 0 to 25: a true remainder.
        """,
        invariant="""
            What is left of the number is the column whose name is the letters that you have not
            yet found. When it is 0, there are none.
        """,
        outline="""
            while the number is above 0:
                take 1 from it
                note the letter for its remainder by 26, with 0 as A
                divide it by 26, rounding down
            return the letters, last found first
        """,
        trap="""
            The shift by 1 is needed for every letter, and it must reach the division as well as
            the remainder. Try 26, 52 and 702: each ends in Z.
        """,
    ),
)
