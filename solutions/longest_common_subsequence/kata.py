from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import LOWERCASE, Dice, Int, Text

TEXT = Text(1, 1000)


def related_texts(dice: Dice, size: int) -> Args:
    """Half the time, one text is the other after a few letters are moved, added or lost."""
    first = TEXT.random(dice, size)
    if dice.chance(0.5):
        return first, TEXT.random(dice, size)
    letters = list(first + dice.text(dice.randint(0, 2), TEXT.letters(dice)))
    for _ in range(1 + size // 3):
        moved = letters.pop(dice.randrange(len(letters)))
        if not letters or dice.chance(0.7):
            letters.insert(dice.randint(0, len(letters)), moved)
    return tuple(dice.shuffled([first, "".join(letters)]))


def random_texts(dice: Dice, size: int) -> Args:
    return dice.text(size, "abcdefgh"), dice.text(size, "abcdefgh")


def nearly_equal(dice: Dice, size: int) -> Args:
    """A letter is lost and another gained near the middle, and both ends match."""
    text, middle = dice.text(size, LOWERCASE.letters), size // 2
    later = middle + size // 10
    return text, text[: middle - 1] + text[middle:later] + "z" + text[later:]


def only_the_far_end(dice: Dice, size: int) -> Args:
    """The one shared letter starts the short text and ends the long one."""
    return dice.text(size - 1, "abcde") + "z", "z" + dice.text(size // 20, "pqrst")


def shifted(dice: Dice, size: int) -> Args:
    """What the texts share starts one and ends the other, far from the table's diagonal."""
    shared = dice.text(size // 8, "abcde")
    rest = size - len(shared)
    return shared + dice.text(rest, "fghij"), dice.text(rest, "pqrst") + shared


KATA = Kata(
    number=1143,
    title="Longest Common Subsequence",
    difficulty="medium",
    pattern="dynamic programming",
    statement="""
        Cross out any letters of text1 and any letters of text2, or none, so that the
        letters left in both spell the same string. Letters never change their order.

        Return the greatest length that this string can have. It is 0 if the texts have
        no letter in common.
    """,
    entry=Method("longestCommonSubsequence", text1=TEXT, text2=TEXT, returns=Int()),
    examples=[
        Case("planet", "plaster", gives=4, why='Both can be cut down to "plat" or to "plae".'),
        Case("stop", "pots", gives=1, why="They share four letters, but no two in the same order."),
        Case("fox", "hen", gives=0),
    ],
    cases=[
        Case("z", "z", gives=1, why="one letter each, equal"),
        Case("a", "z", gives=0, why="one letter each, different"),
        Case("aaa", "a", gives=1, why="a letter of text2 can be matched only once"),
        Case("a", "aaa", gives=1, why="a letter of text1 can be matched only once"),
        Case("kata", "kata", gives=4, why="equal texts"),
        Case("abcd", "bcda", gives=3, why="the first match is a bad one"),
        Case("bcda", "abcd", gives=3, why="the last match is a bad one"),
        Case("axbycz", "pabqc", gives=3, why="letters are crossed out of both"),
        Case("b", "abc", gives=1, why="the match is at neither end"),
    ],
    generate=related_texts,
    max_random_size=30,
    # A memo on both indices can fill the whole table, so only alike texts are both at the bound.
    worst=[
        Worst("two long random texts", random_texts, 300),
        Worst("two long texts that are nearly equal", nearly_equal, 1000),
        Worst("two texts with nothing in common", lambda d, n: ("ab" * n, "yz" * n), 100),
        Worst("a long text and a short one", only_the_far_end, 1000),
        Worst("a short text and a long one", lambda d, n: only_the_far_end(d, n)[::-1], 1000),
        Worst("two long texts with little in common", shifted, 360),
    ],
    growth=Growth("the length of each text", "n²"),
    target="O(m · n) time and O(m · n) space, for texts of m and n letters",
    approaches=["brute_force", "memoised", "table", "earliest_ends", "rolling_row"],
    techniques={
        "memoised": ["dynamic programming"],
        "table": ["dynamic programming"],
        "earliest_ends": ["dynamic programming", "binary search"],
        "rolling_row": ["dynamic programming"],
    },
    follow_ups=[
        FollowUp(
            "Can you use less memory?",
            """A row reads only itself and the row above, so keep two. Run the rows along the
            shorter text, and the space is O(min(m, n)).""",
        ),
        FollowUp(
            "How would you return the string itself?",
            """Keep the whole table, and walk back from the last cell. On equal letters, note
            the letter and go diagonally. Otherwise go to the larger of the cells above and to
            the left. Reverse what you noted.""",
        ),
        FollowUp(
            "What if the shared letters must stand side by side?",
            """Let a cell be the length of the shared run that ends at both letters. It is the
            diagonal cell plus 1 on a match, and 0 otherwise. The answer is the largest cell,
            which need not be the last.""",
        ),
    ],
    related={
        "longest_increasing_subsequence": "this problem, on a list and its distinct values sorted",
        "unique_paths": "a simpler table, filled in the same order",
    },
    ordinary="table",
    hints=Hints(
        signals="""
            Order matters, gaps are allowed, and only a length is wanted. A text of 1,000
            letters can be crossed out in far too many ways, but about a million steps are
            affordable.
        """,
        brute_force="""
            Compare the first letters. If they differ, try dropping one and try dropping the
            other. That is exponential, though there are only a million pairs of positions.
        """,
        insight="""
            If two prefixes end in the same letter, pairing those two never hurts. If they
            do not, at least one of the two last letters goes unused, so try without each.
            With one answer for each pair of prefixes, this is dynamic programming.
        """,
        invariant="""
            Cell (i, j) is the answer for the first i letters of text1 and the first j of
            text2. The cells above it, to its left and diagonally between are done before it.
        """,
        outline="""
            an empty prefix shares nothing with any other
            for each letter of text1, and each letter of text2:
                if they are equal: 1 + the cell without both letters
                otherwise: the better of the two cells without one of them
            answer with the cell for both whole texts
        """,
        trap="""
            A match uses up a letter of each text, so it builds on the diagonal cell alone. If
            you keep a single row, that cell has just been overwritten.
        """,
    ),
)
