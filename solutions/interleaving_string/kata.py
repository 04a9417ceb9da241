from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Bool, Dice, Text

PART = Text(0, 100)


def woven(dice: Dice, s1: str, s2: str) -> str:
    turns = [iter(s1)] * len(s1) + [iter(s2)] * len(s2)
    return "".join(map(next, dice.shuffled(turns)))


def nearly_woven(dice: Dice, size: int) -> Args:
    """A true weave, often with two letters exchanged, or with one changed, lost or gained."""
    s1, s2 = PART.random(dice, size), PART.random(dice, size)
    s3 = list(woven(dice, s1, s2))
    if s3 and dice.chance(0.5):
        i, j = dice.ints(2, 0, len(s3) - 1)
        s3[i], s3[j] = s3[j], s3[i]
    if dice.chance(0.25):
        at = dice.choice((0, len(s3), max(0, len(s3) - 1), dice.randint(0, len(s3))))
        s3[at : at + dice.randint(0, 1)] = dice.text(dice.randint(0, 1), PART.letters(dice))
    return s1, s2, "".join(s3)


def fails_in_the_middle(dice: Dice, size: int) -> Args:
    """The letters are all there, and either end can be matched in very many ways."""
    side, more = "a" * (size // 2 - 1), "a" * (size // 2)
    return side + "bc" + side, more * 2, side + more + "cb" + more + side


def long_weave(dice: Dice, size: int) -> Args:
    s1, s2 = dice.text(size, "aaab"), dice.text(size, "aaab")
    return s1, s2, woven(dice, s1, s2)


KATA = Kata(
    number=97,
    title="Interleaving String",
    difficulty="medium",
    pattern="dynamic programming",
    statement="""
        Build a string by taking letters one at a time, each from the front of what is
        left of s1 or of s2, until both are used up. You may take from the same string
        several times running.

        Return True if s3 can be built in this way, and False if it cannot.
    """,
    entry=Method("isInterleave", s1=PART, s2=PART, s3=Text(0, 200), returns=Bool()),
    examples=[
        Case("cat", "ore", "coarte", gives=True, why="Take from s1 and from s2 by turns."),
        Case("on", "to", "noto", gives=False, why='Neither string starts with "n".'),
        Case("tea", "to", "totea", gives=True, why="Take all of s2, and then all of s1."),
    ],
    cases=[
        Case("", "", "", gives=True, why="all three are empty"),
        Case("", "", "a", gives=False, why="s3 has a letter too many"),
        Case("a", "b", "a", gives=False, why="a letter is left over"),
        Case("a", "b", "", gives=False, why="only s3 is empty"),
        Case("ab", "", "ba", gives=False, why="s2 is empty and the order is wrong"),
        Case("ab", "ac", "acab", gives=True, why="a tie that s2 must win"),
        Case("ac", "ab", "acab", gives=True, why="a tie that s1 must win"),
        Case("xb", "c", "ybc", gives=False, why="only the first letter is wrong"),
        Case("ab", "ab", "abba", gives=False, why="each is inside s3, but they share letters"),
    ],
    generate=nearly_woven,
    max_random_size=12,
    worst=[
        Worst("long strings of nearly all one letter", fails_in_the_middle, 100),
        Worst("long strings of two letters", long_weave, 100),
    ],
    growth=Growth("the length of s1 and of s2", "n²"),
    target="O(m · n) time and O(m · n) space, for m letters in s1 and n in s2",
    approaches=["brute_force", "memoised", "table", "rolling_row"],
    techniques={
        "memoised": ["dynamic programming"],
        "table": ["dynamic programming"],
        "rolling_row": ["dynamic programming"],
    },
    follow_ups=[
        FollowUp(
            "Can you use memory in proportion to the length of s2 alone?",
            """A cell reads only the one above and the one on its left. Keep one row and
            update it from left to right: the entry still holds the cell above when you
            reach it.""",
        ),
        FollowUp(
            "How would you count the ways to build s3?",
            """Store counts in place of marks. Start with 1 for two empty prefixes, and add
            the two neighbours whose letters fit where you took an "or" of them.""",
        ),
    ],
    related={
        "unique_paths_ii": "the same walk right and down, past blocked cells",
        "edit_distance": "another table over two prefixes",
    },
    ordinary="table",
    hints=Hints(
        signals="""
            When both strings offer the next letter, you cannot tell yet which should give
            it. Each has at most 100 letters, and only a yes or a no is wanted.
        """,
        brute_force="""
            Take the next letter of s3 from whichever string offers it, and try both when
            both do. With long runs of one letter, that doubles at every step.
        """,
        insight="""
            If you have used i letters of s1 and j of s2, you have built i + j letters of
            s3. The order in which you took them no longer matters. That leaves about 10,000
            pairs of i and j, and dynamic programming settles each once.
        """,
        invariant="""
            Cell (i, j) is true exactly when the first i letters of s1 and the first j of s2
            can build the first i + j of s3.
        """,
        outline="""
            if the lengths do not add up, the answer is no
            two empty prefixes build the empty string
            for each i and each j, a cell is true if either holds:
                the cell without s1's last letter is true, and that letter fits s3
                the cell without s2's last letter is true, and that letter fits s3
            answer with the cell for both whole strings
        """,
        trap="""
            Compare the lengths first, or a longer s3 passes on its prefix. And along the
            first row and column, one letter that does not fit spoils every cell after it.
        """,
    ),
)
