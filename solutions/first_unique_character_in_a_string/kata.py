from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import LOWERCASE, Dice, Int, Text

MAX_LENGTH = 10**5
TEXT = Text(1, MAX_LENGTH, LOWERCASE)


def mostly_repeats(dice: Dice, size: int) -> Args:
    letters = dice.sample(LOWERCASE.letters, dice.randint(1, min(26, 1 + size // 2)))
    copies = [letter for letter in letters for _ in range(dice.choice((1, 1, 2, 2, 2, 3, 4)))]
    return ("".join(dice.shuffled(copies)),)


def one_rare_letter(dice: Dice, size: int) -> Args:
    """It is a third of the way in, so that s.count at each position ends well within the limit."""
    common = dice.text(size - 1, LOWERCASE.letters[:-1])
    return (common[: size // 3] + "z" + common[size // 3 :],)


def long_runs(dice: Dice, size: int) -> Args:
    return ("".join(sorted(dice.text(size - 1, LOWERCASE.letters[:-1]))) + "z",)


KATA = Kata(
    number=387,
    title="First Unique Character in a String",
    difficulty="easy",
    pattern="hashing",
    statement="""
        Find the letters that occur exactly once in s. Return the index of the one that comes
        first, or -1 if there are none.
    """,
    entry=Method("firstUniqChar", s=TEXT, returns=Int()),
    examples=[
        Case("statistics", gives=2, why="a and c each occur once, and a comes first."),
        Case("teeth", gives=4),
        Case("murmur", gives=-1, why="Every letter occurs twice."),
    ],
    cases=[
        Case("z", gives=0, why="one letter"),
        Case("aa", gives=-1, why="one letter, twice"),
        Case("aaa", gives=-1, why="one letter, three times"),
        Case("za", gives=0, why="the first in the text is the last in the alphabet"),
        Case("aab", gives=2, why="only the last letter is alone"),
        Case("abca", gives=1, why="the first letter comes back at the very end"),
        Case(LOWERCASE.letters * 2, gives=-1, why="the whole alphabet, twice"),
        Case(LOWERCASE.letters + LOWERCASE.letters[:-1], gives=25, why="all but z come back"),
        Case("a" * 257 + "b", gives=257, why="a count too large for a byte"),
    ],
    generate=mostly_repeats,
    worst=[
        Worst("a long text with few rare letters", one_rare_letter, MAX_LENGTH),
        Worst("a long text in alphabetical order", long_runs, MAX_LENGTH),
    ],
    # LeetCode accepts s.count at each position, which needs seconds. It gets a slow note instead.
    time_limit=10,
    growth=Growth("the length of s", "n"),
    target="O(n) time and O(1) space, for n letters from an alphabet of 26",
    approaches=["brute_force", "first_and_last", "count_then_scan"],
    ordinary="count_then_scan",
    techniques={"first_and_last": ["arrays and strings"], "count_then_scan": ["hashing"]},
    follow_ups=[
        FollowUp(
            "What if you can read the text only once?",
            """Keep the first index of each letter, and mark the letter when it comes again.
            At the end, take the smallest index among the unmarked ones.""",
        ),
        FollowUp(
            "What if you must answer after every letter of a stream?",
            """Keep the counts, and a queue of letters in the order of their first arrival.
            Before each answer, drop letters from the front while their count is above 1. Each
            leaves at most once.""",
        ),
        FollowUp(
            "Why is the space O(1)?",
            """There are at most 26 counts, however long the text is. For an open alphabet, it
            is O(k) for k different characters.""",
        ),
    ],
    related={
        "contains_duplicate": "only whether anything repeats",
        "valid_anagram": "the same counts, for two strings",
        "single_number": "one item alone, among exact pairs",
    },
    hints=Hints(
        signals="""
            You cannot tell that a letter is alone until you have seen the whole text. But
            there are only 26 letters. How often need you ask about each?
        """,
        brute_force="""
            For each position, count its letter in the whole text. With 100,000 letters, that
            is ten billion steps to learn the same 26 facts again and again.
        """,
        insight="""
            Count all the letters in one pass, in a dict. A second pass can then tell at once
            whether a letter is alone.
        """,
        invariant="""
            During the second pass the counts are final, and every letter before the current
            one occurs more than once.
        """,
        outline="""
            count each letter of s
            for each index, from the left:
                if its letter has a count of 1, answer the index
            answer -1
        """,
        trap="""
            The last copy of a letter has none after it, and is still not alone. And a set
            that a letter enters and leaves in turn is fooled by a third copy.
        """,
    ),
)
