import re

from harness.problem import Args, Case, FollowUp, Hints, Kata, Method, Rule, Worst
from harness.shapes import Alphabet, Dice, Int, Text

NUMERAL = re.compile("M{0,3}(CM|CD|D?C{0,3})(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})")
UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
LONGEST = "MMMDCCCLXXXVIII"


def numeral(number: int) -> str:
    hundreds = UNITS[number // 100 % 10].translate(str.maketrans("IVX", "CDM"))
    tens = UNITS[number // 10 % 10].translate(str.maketrans("IVX", "XLC"))
    return "M" * (number // 1000) + hundreds + tens + UNITS[number % 10]


def any_numeral(dice: Dice, size: int) -> Args:
    return (numeral(dice.randint(1, min(3999, 20 * 3**size))),)


KATA = Kata(
    number=13,
    title="Roman to Integer",
    difficulty="easy",
    pattern="math",
    statement="""
        Return the number that the Roman numeral s stands for. Its symbols are worth:

            I 1    V 5    X 10    L 50    C 100    D 500    M 1000

        A numeral gives its thousands first, then its hundreds, tens and units, and the values
        of the symbols add up. The exceptions are these six pairs, in which the first symbol
        is taken away from the second:

            IV 4    IX 9    XL 40    XC 90    CD 400    CM 900
    """,
    entry=Method(
        "romanToInt", s=Text(1, 15, Alphabet("the letters IVXLCDM", "IVXLCDM")), returns=Int()
    ),
    rules=[
        Rule(
            "s is the usual numeral of a number from 1 to 3999",
            lambda s: NUMERAL.fullmatch(s) is not None,
        )
    ],
    examples=[
        Case("CLXII", gives=162, why="100 + 50 + 10 + 1 + 1."),
        Case("XXIX", gives=29, why="10 + 10, and the pair IX is 9."),
        Case("MMCDXLVI", gives=2446, why="MM is 2000, CD is 400, XL is 40 and VI is 6."),
    ],
    cases=[
        *(Case(numeral(n), gives=n, why="one symbol") for n in (1, 5, 10, 50, 100, 500, 1000)),
        *(Case(numeral(n), gives=n, why="one pair") for n in (4, 9, 40, 90, 400, 900)),
        Case("II", gives=2, why="equal neighbours"),
        Case("MI", gives=1001, why="the last symbol is smaller than the first"),
        Case("XIX", gives=19, why="a symbol both alone and in a pair"),
        Case("CDXLIV", gives=444, why="only pairs"),
        Case("MDCLXVI", gives=1666, why="each symbol once"),
        Case("MMMCMXCIX", gives=3999, why="the largest number"),
    ],
    generate=any_numeral,
    worst=[Worst("the longest numeral", lambda d, n: (LONGEST[:n],), len(LONGEST))],
    target="O(n) time and O(1) space, for n symbols",
    approaches=["pairs_first", "look_ahead"],
    techniques={"pairs_first": ["hashing"], "look_ahead": ["math"]},
    follow_ups=[
        FollowUp(
            "How would you go the other way, from a number to its numeral?",
            """List the seven symbols and the six pairs by falling value. For each in turn, write
            it as many times as it fits into what is left of the number.""",
        ),
        FollowUp(
            "How would you reject a numeral such as IIX or VV?",
            """Work out its value as before, check that it is from 1 to 3999, and turn it back
            into a numeral. Each number has one usual numeral, so the two must be equal.""",
        ),
        FollowUp(
            "What if the symbols arrive one at a time, so that you cannot look ahead?",
            """Add each one, and remember it. If the next is larger, take the remembered one away
            twice: once to undo the addition, and once to subtract it.""",
        ),
    ],
    related={
        "excel_sheet_column_title": "another way of writing numbers that has no zero",
        "decode_ways": "also reads one symbol or two at a time, but with a choice",
    },
    ordinary="look_ahead",
    hints=Hints(
        signals="""
            A symbol is worth the same wherever it stands, and the numeral is known to be valid.
            Look at what the six pairs have in common that no other neighbours have.
        """,
        brute_force="""
            Put all seven symbols and six pairs in a table. At each position take a pair if one
            fits, and else one symbol. That is quick enough, but one rule can replace the pairs.
        """,
        insight="""
            Values never rise from left to right, except inside a pair. So a symbol counts as
            negative exactly when the next one is worth more.
        """,
        invariant="""
            The total covers every symbol before your position, each with the sign that its
            right-hand neighbour gave it.
        """,
        outline="""
            total = 0
            for each symbol:
                if there is a next symbol, and it is worth more: subtract this one
                else: add this one
        """,
        trap="""
            The last symbol has no neighbour to compare with, and still counts. Equal
            neighbours, as in XX, are both added.
        """,
    ),
)
