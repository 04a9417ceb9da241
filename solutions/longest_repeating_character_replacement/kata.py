from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import UPPERCASE, Dice, Int, Text

LONGEST = 10**5
S = Text(1, LONGEST, UPPERCASE)


def on_a_tight_budget(dice: Dice, size: int) -> Args:
    """Mostly with too few changes to make all of s one letter, and often with runs."""
    letters = S.letters(dice) + dice.choice(UPPERCASE.letters)
    s = dice.text(dice.randint(size, 2 * size + 1), letters)
    if dice.chance(0.3):
        s = "".join(letter * dice.randint(1, 3) for letter in s[:size])
    most = len(s) if dice.chance(0.15) else min(len(s), 1 + len(s) // 4)
    return s, dice.randint(0, most)


def best_at_the_end(dice: Dice, size: int) -> Args:
    """The letter that wins is absent until the end, and is not the commonest."""
    ending = "Z" * (1 + size // 40)
    return dice.text(size - len(ending), UPPERCASE.letters[:-1]) + ending, size // 20


KATA = Kata(
    number=424,
    title="Longest Repeating Character Replacement",
    difficulty="medium",
    pattern="sliding window",
    statement="""
        You may pick up to k positions of s, and overwrite each with any capital letter.

        Return the length of the longest unbroken run of one letter that s can have
        afterwards.
    """,
    entry=Method("characterReplacement", s=S, k=Int(0, LONGEST), returns=Int()),
    rules=[Rule("k ≤ len(s)", lambda s, k: k <= len(s))],
    examples=[
        Case("REFEREE", 1, gives=4, why="Overwrite the second R to get REFEEEE."),
        Case("BANANA", 3, gives=6, why="Overwrite the B and both Ns."),
        Case("COFFEE", 0, gives=2, why="Nothing may change, so FF and EE are the longest."),
    ],
    cases=[
        Case("Q", 0, gives=1, why="one letter and no changes"),
        Case("Z", 1, gives=1, why="one letter and a change to spare"),
        Case("ZZZZ", 2, gives=4, why="nothing needs changing"),
        Case("WXYZ", 4, gives=4, why="every letter may change"),
        Case("WXYZ", 2, gives=3, why="no letter repeats"),
        Case("XYZZZ", 1, gives=4, why="the only useful change comes before the run"),
        Case("XZZZY", 2, gives=5, why="a change on each side of the run"),
        Case("ZZXYZZ", 1, gives=3, why="a gap that is one too wide"),
        Case("ZZXYZZ", 2, gives=6, why="a gap that can just be filled"),
        Case("AXYAXYAWAZZZ", 1, gives=4, why="the commonest letter is not the one to keep"),
        Case(UPPERCASE.letters * 2, 25, gives=27, why="every letter of the alphabet"),
    ],
    generate=on_a_tight_budget,
    worst=[
        Worst(
            "a long text with many changes allowed",
            lambda d, n: (d.text(n, "ABYZ"), n // 3),
            LONGEST // 2,
        ),
        Worst("a long text of every letter", best_at_the_end, 2 * 10**4),
        Worst("one letter many times over", lambda d, n: ("M" * n, 0), 2 * 10**4),
        Worst("a long text that may all change", lambda d, n: (d.text(n, "AZ"), n), LONGEST),
    ],
    growth=Growth("the length of s", "n"),
    target="O(n) time and O(1) space, for n letters",
    approaches=["brute_force", "letter_by_letter", "commonest_in_window", "never_shrink"],
    techniques={
        "letter_by_letter": ["sliding window"],
        "commonest_in_window": ["sliding window"],
        "never_shrink": ["sliding window"],
    },
    follow_ups=[
        FollowUp(
            "Can you avoid searching the counts at every step?",
            """Keep the highest count that any window has had, and never lower it. The window
            may then be too dear for a while, but it grows past the best length only when a
            count sets a new record, so the answer stays right.""",
        ),
        FollowUp(
            "What if s is made of 0s and 1s, and the run must be of 1s?",
            """The letter to keep is fixed, so one number replaces the table: the count of 0s in
            the window. Move the left end on while that count exceeds k.""",
        ),
        FollowUp(
            "How would you return the positions to overwrite?",
            """Save the window's ends whenever it is affordable and the longest yet. Afterwards,
            find the commonest letter between them. Every other position there is
            overwritten.""",
        ),
    ],
    related={
        "longest_substring_without_repeating_characters": "the same window, with a simpler rule",
        "minimum_window_substring": "counts in a window, but the shortest one wins",
    },
    ordinary="commonest_in_window",
    hints=Hints(
        signals="""
            You want the longest unbroken stretch that you can afford to fix, with a budget
            of k changes. What does one given stretch cost, and can trimming it ever make it
            dearer?
        """,
        brute_force="""
            From each start, count letters until the stretch needs more than k changes. When
            k is large, each start runs a long way, and that is O(n²).
        """,
        insight="""
            You never have to make the changes. The cheapest way to fix a stretch is to keep
            its commonest letter, so it costs its length minus that letter's count. Keep a
            sliding window whose cost is at most k.
        """,
        invariant="""
            The counts are those of the window's letters alone. Whenever you measure the
            window, the letters other than its commonest number k or fewer.
        """,
        outline="""
            for each letter, at the window's right end:
                count it in
                while the window's length minus its top count exceeds k:
                    count the leftmost letter out, and move the left end on
                keep the greatest length so far
        """,
        trap="""
            The letter to keep need not be the window's first, its last, or the commonest in
            all of s. In XZZZY with k = 2, both ends are overwritten.
        """,
    ),
)
