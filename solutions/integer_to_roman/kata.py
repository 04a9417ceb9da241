from harness.problem import Case, FollowUp, Hints, Kata, Method, Worst
from harness.shapes import Int, Text

MAX_NUM = 3999


KATA = Kata(
    number=12,
    title="Integer to Roman",
    difficulty="medium",
    pattern="math",
    statement="""
        Return num as a Roman numeral. The symbols are:

            I   V   X    L    C     D     M
            1   5   10   50   100   500   1000

        Write the thousands, the hundreds, the tens and the units in that order, each by
        itself. The units 1 to 9 are:

            I  II  III  IV  V  VI  VII  VIII  IX

        The tens have the same forms with X, L and C in place of I, V and X, and the hundreds
        have them with C, D and M. Each thousand is an M. A digit 0 adds nothing.
    """,
    entry=Method("intToRoman", num=Int(1, MAX_NUM), returns=Text()),
    examples=[
        Case(27, gives="XXVII", why="20 is XX, and 7 is VII."),
        Case(2460, gives="MMCDLX", why="2000 is MM, 400 is CD, and 60 is LX."),
        Case(99, gives="XCIX", why="90 is XC, and 9 is IX. It is not IC."),
    ],
    cases=[
        *(
            Case(digit * place, why="only one digit is not zero")
            for place in (1, 10, 100, 1000)
            for digit in range(1, 10)
            if digit * place <= MAX_NUM
        ),
        *(Case(digit * 111, why="the same digit in three places") for digit in range(1, 10)),
        Case(49, gives="XLIX", why="just below 50"),
        Case(499, gives="CDXCIX", why="just below 500"),
        Case(1001, gives="MI", why="zeros in the middle"),
        Case(3888, gives="MMMDCCCLXXXVIII", why="the longest numeral"),
    ],
    generate=lambda dice, size: (dice.randint(1, min(MAX_NUM, 60 * size * size)),),
    worst=[Worst("the largest number", lambda d, n: (n,), MAX_NUM)],
    target="O(1) time and O(1) space, for numbers of up to four digits",
    approaches=["brute_force", "largest_first", "digit_by_digit"],
    ordinary="largest_first",
    techniques={"largest_first": ["greedy", "math"], "digit_by_digit": ["math"]},
    follow_ups=[
        FollowUp(
            "Why does the range stop at 3999?",
            """A 4 is written with the symbol for five of its place, and there is none for
            5000. Larger numbers need more symbols, such as a bar that multiplies by 1000.""",
        ),
        FollowUp(
            "How would you test whether a string is a well-formed numeral?",
            """Read it as a number, write that number as a numeral, and compare. Each number
            has just one right form, so IIII and IC do not come back unchanged.""",
        ),
        FollowUp(
            "Does taking the largest piece first give the fewest pieces for any values?",
            """No. With pieces worth 1, 6 and 9, it makes 12 from four pieces, where 6 + 6
            takes two.""",
        ),
    ],
    related={
        "roman_to_integer": "the same notation, read and not written",
        "excel_sheet_column_title": "another way to write a number in letters",
        "coin_change": "where the largest piece first can be wrong",
    },
    hints=Hints(
        signals="""
            A numeral runs from its most valuable part down to its least. Only 4s and 9s break
            the habit of adding symbols up. How many such exceptions are there in all?
        """,
        brute_force="""
            Write num copies of I, and keep trading runs of symbols for larger ones. Then
            patch up the 4s and 9s. It works, but it builds thousands of symbols to keep at
            most 15.
        """,
        insight="""
            Treat IV, IX, XL, XC, CD and CM as symbols in their own right. With those 13 there
            are no exceptions, and a greedy rule works: always write the largest one that
            fits.
        """,
        invariant="""
            What you have written and what is left add up to num. Once you move past a symbol,
            what is left is worth less than that symbol.
        """,
        outline="""
            list the 13 values with their symbols, largest first
            for each of them:
                see how many times the value fits into num
                write the symbol that many times
                keep the remainder as num
        """,
        trap="""
            A symbol may fit up to three times. And each of the three lower places has both a
            4 and a 9: try 444 and 999.
        """,
    ),
)
