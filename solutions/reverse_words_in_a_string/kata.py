from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import ALPHANUMERIC, Alphabet, Dice, Text

MAX_LENGTH = 10**4
CHARACTERS = Alphabet("English letters, digits and spaces", ALPHANUMERIC.letters + " ")


def spaced_words(dice: Dice, size: int) -> Args:
    letters = dice.choice(("ab", "aZ0", ALPHANUMERIC.letters))
    lengths = dice.ints(dice.randint(1, 1 + size // 2), 1, 4)
    text = "".join(" " * dice.choice((1, 1, 2, 3, 5)) + dice.text(n, letters) for n in lengths)
    return (dice.choice((text, text.lstrip())) + " " * dice.choice((0, 0, 1, 2)),)


KATA = Kata(
    number=151,
    title="Reverse Words in a String",
    difficulty="medium",
    pattern="two pointers",
    statement="""
        A word of s is a run of letters and digits that has a space or an end of s on each
        side. There may be any number of spaces between words, and at either end.

        Return the words from the last to the first, each spelt as before. Put one space
        between neighbours, and none at the ends.
    """,
    entry=Method("reverseWords", s=Text(1, MAX_LENGTH, CHARACTERS), returns=Text()),
    rules=[Rule("s has at least one word", lambda s: not s.isspace())],
    examples=[
        Case("rain before 7", gives="7 before rain"),
        Case("  Mind   the gap ", gives="gap the Mind", why="The spare spaces are gone."),
    ],
    cases=[
        Case("a", gives="a", why="one letter"),
        Case("word", gives="word", why="one word"),
        Case(" a", gives="a", why="a space in front"),
        Case("a ", gives="a", why="a space at the end"),
        Case("a b", gives="b a", why="words of one letter at both ends"),
        Case("ab     cd", gives="cd ab", why="a long gap"),
        Case("to be to be a", gives="a be to be to", why="words that repeat"),
        Case("0 Z9 00", gives="00 Z9 0", why="digits and capitals"),
        Case(" " * 70 + "x" + " " * 70, gives="x", why="almost nothing but spaces"),
    ],
    generate=spaced_words,
    worst=[
        Worst("thousands of short words", lambda d, n: ("x" + d.text(n - 1, "abc  "),), MAX_LENGTH),
        Worst("one very long word", lambda d, n: (d.text(n, ALPHANUMERIC.letters),), MAX_LENGTH),
    ],
    growth=Growth("the length of s", "n"),
    target="O(n) time and O(n) space, for n characters",
    approaches=["split_and_join", "reverse_twice", "scan_from_the_end"],
    ordinary="scan_from_the_end",
    techniques={
        "split_and_join": ["arrays and strings"],
        "reverse_twice": ["two pointers"],
        "scan_from_the_end": ["two pointers"],
    },
    follow_ups=[
        FollowUp(
            "Can you use O(1) extra space, if the text is a list of characters?",
            """Squeeze out the spare spaces with a reading index and a writing index. Reverse
            the whole list by swaps, and then each word. A Python string cannot be changed, so
            it needs a copy first.""",
        ),
        FollowUp(
            "How do split() and split(' ') differ?",
            """With no argument, it cuts at runs of whitespace and gives no empty pieces. With
            a space, it cuts at every single one, so spare spaces give empty strings.""",
        ),
        FollowUp(
            "What if the gaps must stay as they are?",
            """Cut the text into words and runs of spaces, keeping both. Reverse the list of
            words alone, and put them back between the same runs.""",
        ),
    ],
    related={
        "reverse_string": "the reversal of characters alone",
        "rotate_array": "also reverses the whole and then its parts",
    },
    hints=Hints(
        signals="""
            The last word of s is the first of the answer, and the letters of a word keep
            their order. From which end would you like to read?
        """,
        brute_force="""
            In Python, split, reverse and join do it in a line, in linear time. Say so, and
            expect to be asked to find the words yourself.
        """,
        insight="""
            Use two pointers that move from the right. One stops at the end of a word, and the
            other runs on to its start. The slice between them is the next word of the answer.
        """,
        invariant="""
            Every word to the right of the pointers has been collected, the last one first. No
            space has been collected at all.
        """,
        outline="""
            start at the end of s
            while there is text to the left:
                if the character to the left is a space, step over it
                otherwise find where that word starts, collect it, and go there
            join the words with single spaces
        """,
        trap="""
            The first word may have no space before it, and an index of -1 reads the far end
            without an error. Spaces side by side must not give empty words.
        """,
    ),
)
