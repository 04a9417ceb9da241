from harness.problem import (
    Args,
    Case,
    FollowUp,
    Growth,
    Hints,
    Kata,
    Method,
    Worst,
)
from harness.shapes import (
    LOWERCASE,
    Dice,
    Text,
)

MOST = 100
WORD = Text(1, MOST)


def two_words(dice: Dice, size: int) -> Args:
    """Varied letters show each misplaced one. Repeats catch code that goes by letter."""
    letters = dice.choice((LOWERCASE.letters, WORD.letters(dice)))
    return tuple(dice.text(dice.randint(1, size + 1), letters) for _ in range(2))


def equally_long(dice: Dice, size: int) -> Args:
    return dice.text(size, LOWERCASE.letters), dice.text(size, LOWERCASE.letters)


KATA = Kata(
    number=1768,
    title="Merge Strings Alternately",
    difficulty="easy",
    pattern="two pointers",
    statement="""
        Build one string by taking letters from word1 and word2 in turn, each from left to
        right. word1 goes first. When one word runs out, the rest of the other follows
        unchanged. Return that string.
    """,
    entry=Method("mergeAlternately", word1=WORD, word2=WORD, returns=Text()),
    examples=[
        Case("sho", "col", gives="school"),
        Case("pa", "lnets", gives="planets", why='After "plan", only word2 has letters left.'),
    ],
    cases=[
        Case("z", "a", gives="za", why="one letter each"),
        Case("wxyz", "a", gives="waxyz", why="word1 is longer"),
        Case("a", "wxyz", gives="awxyz", why="word2 is longer"),
        Case("xy", "a", gives="xay", why="one letter is left over"),
        Case("aba", "aba", gives="aabbaa", why="equal words"),
        Case("x" * MOST, "y", why="the longest word1, and the shortest word2"),
        Case("x", "y" * MOST, why="the shortest word1, and the longest word2"),
    ],
    generate=two_words,
    worst=[Worst("two long words", equally_long, MOST)],
    growth=Growth("the length of each word", "n", beyond=20_000),
    target="O(n + m) time and O(n + m) space, for words of n and m letters",
    approaches=["brute_force", "two_pointers", "one_index"],
    techniques={"two_pointers": ["two pointers"], "one_index": ["arrays and strings"]},
    ordinary="two_pointers",
    follow_ups=[
        FollowUp(
            "What if there are many words, of very different lengths?",
            """Keep a queue of the unfinished words, each with its next index. Take one letter
            from the word at the front, and send it to the back if it has more. Finished words
            then cost nothing.""",
        ),
        FollowUp(
            "Why collect the letters in a list?",
            """A string cannot be changed, so adding a letter may copy all of it, which can
            make O(n²) work in all. Appending to a list and joining once is always O(n).""",
        ),
    ],
    related={
        "merge_sorted_array": "the values, not turns, decide which side goes next",
        "reorder_list": "weaves two linked lists together in the same way",
    },
    hints=Hints(
        signals="""
            Two strings are read side by side, each only forwards. What must you remember about
            each, and what changes when their lengths differ?
        """,
        brute_force="""
            Cut the first letter off each word, and repeat on what is left. Every cut copies the
            rest of the word.
        """,
        insight="""
            Leave the words whole, and keep an index into each. In every round, a word gives a
            letter only if it still has one.
        """,
        invariant="""
            The result holds exactly the letters before the two indices, in their final order.
        """,
        outline="""
            while either word has letters left:
                if word1 has one: take it
                if word2 has one: take it
            join the letters
        """,
        trap="""
            Either word can be the longer one. zip stops at the end of the shorter, and drops
            the rest without a word.
        """,
    ),
)
