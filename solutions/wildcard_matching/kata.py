from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import LOWERCASE, Alphabet, Bool, Dice, Text

MAX_LENGTH = 2000
SYMBOLS = Alphabet('lowercase English letters, "?" and "*"', LOWERCASE.letters + "?*")


def nearly_matching(dice: Dice, size: int) -> Args:
    """A pattern and a string made from it, often with a letter changed, lost or gained."""
    letters = dice.choice(("ab", "ab", "abc", "az", "xyz"))
    p = dice.text(dice.randint(1, size + 2), letters * 2 + dice.choice(("?*", "?**", "**")))
    s = ""
    for symbol in p:
        length = dice.randint(0, 3) if symbol == "*" else 1
        s += dice.text(length, letters if symbol in "?*" else symbol)
    for _ in range(dice.choice((0, 1, 1, 2, 3))):
        at = dice.randint(0, len(s))
        s = s[:at] + dice.text(dice.randint(0, 1), letters + "q") + s[at + dice.randint(0, 1) :]
    return s, p


def many_stars(dice: Dice, size: int) -> Args:
    """The ends fit and every letter is there, so that no quick test settles it."""
    return "b" + "a" * (size - 1), "*a" * (size // 2 - 2) + "*b*"


def late_match(dice: Dice, size: int) -> Args:
    return "a" * (size - 1) + "b", ("*" + "a?" * (size // 4) + "b*")[:size]


KATA = Kata(
    number=44,
    title="Wildcard Matching",
    difficulty="hard",
    pattern="dynamic programming",
    statement="""
        Return True if the pattern p describes the whole of s, and False if it does not. Either
        may be empty. In a pattern:

            a letter    stands for itself
            ?           stands for any one letter
            *           stands for any run of letters, even an empty one
    """,
    entry=Method("isMatch", s=Text(0, MAX_LENGTH), p=Text(0, MAX_LENGTH, SYMBOLS), returns=Bool()),
    examples=[
        Case("banana", "b*n?", gives=True, why='The star is "ana", and the "?" is "a".'),
        Case("banana", "*nan", gives=False, why="The last letter is left over."),
        Case("kiwi", "*k?*wi", gives=True, why="Both stars are empty."),
    ],
    cases=[
        Case("", "", gives=True, why="both are empty"),
        Case("a", "", gives=False, why="an empty pattern"),
        Case("", "***", gives=True, why="only stars, and no letters"),
        Case("", "?", gives=False, why='a "?" needs a letter'),
        Case("", "*a*", gives=False, why="a letter among stars, and no letters"),
        Case("z", "z**", gives=True, why="unused stars at the end"),
        Case("z", "**z", gives=True, why="unused stars at the start"),
        Case("b", "a*b", gives=False, why="a star does not excuse the letter before it"),
        Case("ba", "a*", gives=False, why="the start does not match"),
        Case("a", "a*a", gives=False, why="one letter cannot serve both ends"),
        Case("aab", "*ab", gives=True, why="the first letter that fits is the wrong one"),
        Case("abab", "*ab", gives=True, why="the last piece also fits earlier"),
        Case("abcab", "*a*c*", gives=True, why="the last letter that fits is the wrong one"),
        Case("aba", "*ab*ba*", gives=False, why="two pieces would have to overlap"),
        Case("ab", "?*?*?", gives=False, why='too few letters for the "?"s'),
        Case("ab" * (MAX_LENGTH // 2), "a*?b", gives=True, why="the longest s"),
        Case("ab", "*" * (MAX_LENGTH - 1) + "b", gives=True, why="the longest p"),
    ],
    generate=nearly_matching,
    random_cases=500,
    max_random_size=14,
    worst=[
        Worst("a long pattern with many stars", many_stars, 400),
        Worst("a long pattern that nearly fits in many places", late_match, 400),
    ],
    # Room for a memoised recursion, which can keep millions of results at the bounds.
    time_limit=12,
    memory_mb=1024,
    growth=Growth("the length of s and of p", "n²"),
    target="O(m · n) time and O(m · n) space, for m letters in s and n symbols in p",
    approaches=["brute_force", "table", "last_star"],
    # A tighter loop in the table would put a memoised recursion over ten times behind it.
    ordinary="table",
    techniques={"table": ["dynamic programming"], "last_star": ["greedy", "two pointers"]},
    follow_ups=[
        FollowUp(
            "Can you do it in O(1) space?",
            """Match from the left, and remember only the latest star. On a mismatch, let it take
            one more letter and go on from there. An earlier star never needs to change, since
            the latest can take whatever it would have.""",
        ),
        FollowUp(
            'Can it be quicker if there is no "?" in the pattern?',
            """Split p at its stars. The first piece must start s, and the last must end it. Find
            each of the others as early as it fits, in order. With a linear string search, such
            as Knuth-Morris-Pratt, that takes O(m + n) time.""",
        ),
    ],
    related={
        "regular_expression_matching": "its star repeats the symbol before it",
        "edit_distance": "another table over two strings",
    },
    hints=Hints(
        signals="""
            Letters and "?" leave you no choice. A star does, and only what comes later shows how
            much it should have taken. With several stars, how many ways are there to choose?
        """,
        brute_force="""
            At each star, try both ending it and giving it one more letter. Different choices
            keep leading to the same rest of s and rest of p, which is then tried again.
        """,
        insight="""
            All that matters is how much of s and how much of p are used up. Work out once, for
            each two such lengths, whether those beginnings match: this is dynamic programming.
        """,
        invariant="""
            Entry (i, j) says whether the first j symbols of p describe exactly the first i
            letters of s.
        """,
        outline="""
            (0, 0) is true; all others start as false
            for each i from 0, and each j from 1, look at symbol j:
                star:   true if (i, j - 1) or (i - 1, j) is
                other:  true if it fits letter i and (i - 1, j - 1) is
            answer with the entry for all of s and all of p
        """,
        trap="""
            Stars at the start of p match the empty start of s, but only until the first other
            symbol. And when s runs out, p may still have stars left.
        """,
    ),
)
