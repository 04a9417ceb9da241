from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import LOWERCASE, Alphabet, Bool, Dice, Text

TEXT = Text(1, 20)
PATTERN = Text(1, 20, Alphabet('lowercase English letters, "." and "*"', LOWERCASE.letters + ".*"))


def nearly_matching(dice: Dice, size: int) -> Args:
    """A pattern and a string made from it, often with a letter changed, lost or gained."""
    letters = dice.choice(("a", "ab", "ab", "abc", "az", "xyz"))
    s = p = ""
    for symbol in dice.text(dice.randint(1, min(10, size + 1)), letters * 2 + "."):
        starred = dice.chance(0.45)
        p += symbol + "*" * starred
        s += dice.text(dice.randint(0, 3) if starred else 1, letters if symbol == "." else symbol)
    for _ in range(dice.choice((0, 1, 1, 2))):
        at = dice.randint(0, len(s))
        s = s[:at] + dice.text(dice.randint(0, 1), letters + "q") + s[at + dice.randint(0, 1) :]
    return s[: TEXT.max_length] or letters[0], p


def many_stars(dice: Dice, size: int) -> Args:
    return "a" * (size - 1) + "b", "a*" * min(9, size) + "c"


KATA = Kata(
    number=10,
    title="Regular Expression Matching",
    difficulty="hard",
    pattern="dynamic programming",
    statement="""
        Return True if the pattern p describes the whole of s, and False if it does not.
        A pattern is read from left to right:

            a letter    stands for itself
            .           stands for any one letter
            *           lets the letter or dot before it stand any number of
                        times in a row, or not at all

        A dot with a star stands for any run of letters, equal or not.
    """,
    entry=Method("isMatch", s=TEXT, p=PATTERN, returns=Bool()),
    rules=[Rule('each "*" follows a letter or "."', lambda s, p: p[0] != "*" and "**" not in p)],
    examples=[
        Case("moon", "mo*r*.", gives=True, why='Two of "o", none of "r", and the dot is "n".'),
        Case("moon", "m.o", gives=False, why="The pattern covers only three letters."),
        Case("river", ".*er", gives=True),
    ],
    cases=[
        Case("z", ".", gives=True, why="a dot alone"),
        Case("z", "..", gives=False, why="a dot needs a letter"),
        Case("b", "a*b", gives=True, why="an unused star at the start"),
        Case("b", "a*c*.*b", gives=True, why="several unused stars at the start"),
        Case("a", "ab*c*", gives=True, why="unused stars at the end"),
        Case("aaa", "a*a", gives=True, why="a star must leave a letter over"),
        Case("ab", "a*", gives=False, why="a star repeats only its own letter"),
        Case("xyz", ".*", gives=True, why="a starred dot covers different letters"),
        Case("xy", ".*z", gives=False, why="the pattern goes on after a starred dot"),
        Case("ba", "a", gives=False, why="only the end of s matches"),
        Case("a", ".*..a*", gives=False, why="s runs out among the dots"),
        Case("a" * 20, "a*", gives=True, why="one star covers the longest s"),
        Case("ab" * 10, "a." * 10, gives=True, why="both are as long as can be"),
    ],
    generate=nearly_matching,
    random_cases=500,
    max_random_size=10,
    worst=[Worst("a pattern with many stars", many_stars, 13)],
    growth=Growth("the length of s", "n", beyond=200),
    target="O(m · n) time and O(m · n) space, for m letters in s and n symbols in p",
    approaches=["brute_force", "memoised", "table"],
    techniques={"memoised": ["dynamic programming"], "table": ["dynamic programming"]},
    follow_ups=[
        FollowUp(
            'How would you add "+", for one or more?',
            """Rewrite x+ as xx* before you start. The pattern grows by at most half, and
            the matching stays the same.""",
        ),
        FollowUp(
            "What if a star stood alone, for any run of letters, as in file names?",
            """A star then either matches nothing, and you move on in the pattern, or takes
            any one letter and stays. The table has the same size.""",
        ),
        FollowUp(
            "Why can Python's re be slow on such patterns?",
            """It backtracks with no memo, so it tries each way to share a run of letters
            among the stars. Engines such as RE2 track all the live places in the pattern at
            once, as a row of the table does.""",
        ),
    ],
    related={
        "edit_distance": "another table over two strings",
        "word_break": "a yes or no, where a piece can end in several places",
        "design_add_and_search_words_data_structure": "dots without stars, against many words",
    },
    ordinary="memoised",
    hints=Hints(
        signals="""
            A star can take any number of letters, or none, and only what comes later shows
            how many is right. The match must cover all of s. Try the pattern "a*ab" on
            "aaab".
        """,
        brute_force="""
            At each star, try every number of repeats, and match the rest in the same way.
            Several stars in a row then share out the same letters in thousands of ways.
        """,
        insight="""
            Treat a symbol and its star as one piece with two options. Drop the piece, or
            let it take one letter and keep it for more. Either way you are at some index of
            s and some index of p, and dynamic programming solves each such pair once.
        """,
        invariant="""
            The result for (i, j) says whether p from j onwards describes all of s from i
            onwards, and j never points at a star.
        """,
        outline="""
            if the pattern is used up, s must be too
            see whether a letter is left, and fits the symbol
            if a star follows the symbol:
                skip both, or, if the letter fits, take it and stay
            otherwise the letter must fit, and both move on
            remember the result for each pair of places
        """,
        trap="""
            Do not stop when s runs out: what is left of the pattern may be all starred,
            like b*c*. And look ahead for a star before you reject a letter that does not
            fit.
        """,
    ),
)
