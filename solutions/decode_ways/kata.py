from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import DIGITS, Dice, Int, Text

S = Text(1, 100, DIGITS)
# Ones and twos make choices, and the others sit at the edges of what is a code.
PIECES = ["1", "1", "1", "2", "2", "2", "10", "20", "26", "27", "19", *"3456789"]
# These give few enough choices that a hundred digits keep the rule.
SPARSE_PIECES = ["10", "20", "3", "7", "9", "27", "12", "26", "19", "1"]


def count_fits(s: str) -> bool:
    before, ways = 0, 1
    for previous, digit in zip("0" + s, s):
        alone = ways if digit != "0" else 0
        paired = before if "10" <= previous + digit <= "26" else 0
        before, ways = ways, alone + paired
    return ways < 2**31


def nearly_a_message(dice: Dice, size: int) -> Args:
    """Mostly readable, and sometimes with one more zero, which may or may not spoil it."""
    if dice.chance(0.15):
        return (S.random(dice, size),)
    s = "".join(dice.choices(PIECES, k=dice.randint(1 + size // 2, size + 1)))
    if dice.chance(0.3):
        at = dice.randint(0, len(s))
        s = s[:at] + "0" + s[at:]
    return (s,)


def long_message(dice: Dice, size: int) -> Args:
    return ("".join(dice.choices(SPARSE_PIECES, k=size))[: size - 2] + "21",)


KATA = Kata(
    number=91,
    title="Decode Ways",
    difficulty="medium",
    pattern="dynamic programming",
    statement="""
        A word is put into digits by writing each letter as its place in the alphabet,
        from 1 for A to 26 for Z, with nothing in between. No letter is written with a
        zero in front, so neither "0" nor "07" stands for one.

        Count the strings of letters that would be written as exactly the digits of s.
        There may be none.
    """,
    entry=Method("numDecodings", s=S, returns=Int()),
    rules=[Rule("the answer is less than 2^31", count_fits)],
    examples=[
        Case("1183", gives=3, why="1 1 8 3, 11 8 3 and 1 18 3."),
        Case("2104", gives=1, why="Only 2 10 4: the zero needs the 1 before it."),
        Case("530", gives=0, why="Neither 0 nor 30 is a letter."),
    ],
    cases=[
        Case("0", gives=0, why="a lone zero"),
        Case("9", gives=1, why="one digit"),
        Case("01", gives=0, why="a zero in front"),
        Case("10", gives=1, why="the first letter of two digits"),
        Case("11", gives=2, why="the first pair that reads both ways"),
        Case("19", gives=2, why="a 1 pairs with any digit"),
        Case("20", gives=1, why="a zero after a 2"),
        Case("26", gives=2, why="the last letter"),
        Case("27", gives=1, why="one past the last letter"),
        Case("30", gives=0, why="a zero after a 3"),
        Case("100", gives=0, why="two zeros in a row"),
        Case("101", gives=1, why="a zero cannot start a pair"),
        Case("1201234", gives=3, why="choices on one side of a zero only"),
        Case("10" * 50, gives=1, why="the longest string, with no choice in it"),
    ],
    generate=nearly_a_message,
    max_random_size=20,
    worst=[
        Worst("a long run of ones", lambda d, n: ("1" * n,), 45),
        Worst("a long string with no reading", lambda d, n: (d.text(n - 2, "12") + "30",), 100),
        Worst("another long string with none", lambda d, n: ("70" + d.text(n - 2, "12"),), 100),
        Worst("a long string of mixed digits", long_message, 100),
    ],
    growth=Growth("the length of s", "n"),
    target="O(n) time and O(1) space, for n digits",
    approaches=["brute_force", "memoised", "table", "last_two"],
    techniques={
        "memoised": ["dynamic programming"],
        "table": ["dynamic programming"],
        "last_two": ["dynamic programming"],
    },
    follow_ups=[
        FollowUp(
            "How would you list the readings?",
            """Backtrack: take one digit or two, and go on with the rest. There can be
            exponentially many readings, so no table makes it quick. A table of the suffixes
            that can be read does cut off the dead ends.""",
        ),
        FollowUp(
            "What if a * stands for any digit from 1 to 9?",
            """Keep the same two counts, and multiply each by the number of letters that fit. A
            lone * is 9 letters. As a pair, 1* is 9, 2* is 6 and ** is 15. A * before a digit is
            2 if that digit is at most 6, and otherwise 1.""",
        ),
    ],
    related={
        "climbing_stairs": "the same count, with every stride allowed",
        "word_break": "cuts a string into pieces from any list",
        "restore_ip_addresses": "cuts digits into numbers, and lists the ways",
    },
    ordinary="last_two",
    hints=Hints(
        signals="""
            You count readings and need not list them. A code has one digit or two, so "12"
            can be read in two ways. Which pairs of digits leave you no choice, and what
            does a 0 do?
        """,
        brute_force="""
            Read one digit as a letter, or two, and go on with the rest each time. A run of
            45 ones has 1.8 billion readings, and this visits them all.
        """,
        insight="""
            The last letter of a reading used one digit or two. So a prefix gets the
            readings of the prefix one shorter if its last digit is a letter, plus those of
            the prefix two shorter if its last two digits are. Counting the prefixes from
            short to long is dynamic programming.
        """,
        invariant="""
            Before each digit you hold the number of complete readings of all that comes
            before it, and the same for one digit fewer. Either may be 0.
        """,
        outline="""
            the empty prefix has one reading
            for each digit:
                start its count at 0
                if it is not a zero: add the count from one digit back
                if it ends a pair from 10 to 26: add the count from two digits back
            answer with the last count
        """,
        trap="""
            Zeros. A 0 is no letter alone and starts no pair, though int("07") is 7. It
            survives only as the end of 10 or 20, and then uses up the digit before it.
        """,
    ),
)
