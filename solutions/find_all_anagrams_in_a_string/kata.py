from harness.generators.anagrams import scrambled
from harness.generators.hidden_anagrams import word_and_text
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import LOWERCASE, Dice, Int, Text, Unordered

MOST = 3 * 10**4
TEXT = Text(1, MOST)


def one_match(dice: Dice, size: int) -> Args:
    text = dice.text(size, LOWERCASE.letters)
    return text, scrambled(dice, text[-1 - size // 5 :])


def repeating(dice: Dice, size: int) -> Args:
    word = dice.text(1 + size // 1000, LOWERCASE.letters)
    return (word * size)[:size], scrambled(dice, word)


def two_runs(dice: Dice, size: int) -> Args:
    return "a" * (size // 2) + "b" + "a" * (size // 2), "a" * (1 + size // 10)


KATA = Kata(
    number=438,
    title="Find All Anagrams in a String",
    difficulty="medium",
    pattern="sliding window",
    statement="""
        An anagram of p has exactly the letters of p, each as many times, in any order. That
        includes p itself.

        Return every index of s at which an unbroken stretch starts that is an anagram of p.
        The stretches may overlap, and the indices may be in any order.
    """,
    entry=Method("findAnagrams", s=TEXT, p=TEXT, returns=Unordered(Int())),
    examples=[
        Case("stopspot", "post", gives=[0, 1, 4], why='"stop", "tops" and "spot".'),
        Case("noon", "nno", gives=[], why="No stretch of three letters has two of n."),
    ],
    cases=[
        Case("z", "z", gives=[0], why="one letter"),
        Case("ba", "abc", gives=[], why="p is the longer"),
        Case("aaaa", "aa", gives=[0, 1, 2], why="every stretch fits"),
        Case("xxza", "az", gives=[2], why="only the last stretch fits"),
        Case("abxba", "ab", gives=[0, 3], why="a foreign letter comes and goes"),
        Case("bcad", "ad", gives=[2], why="letter codes with the same sum"),
        Case("abbaab", "aab", gives=[2, 3], why="the same letters in other amounts"),
        Case(LOWERCASE.letters + "ab", LOWERCASE.letters[::-1], why="every letter"),
    ],
    generate=lambda dice, size: word_and_text(dice, size, pieces=4)[::-1],
    worst=[
        Worst("a long word in a long text", one_match, 5000),
        Worst("a very long text that repeats", repeating, MOST),
        Worst("long runs of one letter", two_runs, 4000),
    ],
    growth=Growth("the length of s", "n"),
    target="O(n + m) time and O(1) space besides the answer, for n letters in s and m in p",
    approaches=["brute_force", "window_counts", "trim_the_surplus"],
    techniques={"window_counts": ["sliding window"], "trim_the_surplus": ["sliding window"]},
    ordinary="window_counts",
    follow_ups=[
        FollowUp(
            "What if you must search for many words of the same length?",
            """Put each word's 26 counts, as a tuple, into a dictionary. Slide one window along s,
            and look its counts up at each step. One pass then serves all the words.""",
        ),
        FollowUp(
            "What if one letter of a stretch may be wrong?",
            """Keep the number of letters of p that the window lacks, and update it as letters
            come and go. Report each full window that lacks at most one.""",
        ),
    ],
    related={
        "permutation_in_string": "asks only whether there is one such stretch",
        "group_anagrams": "letter counts as a word's fingerprint",
    },
    hints=Hints(
        signals="""
            Every candidate is unbroken and exactly as long as p, and the order of its
            letters does not matter. Both strings can have 30,000 letters, so you cannot
            read each candidate in full.
        """,
        brute_force="""
            At each index, cut out len(p) letters, sort them and compare with p sorted. With a
            long p, that handles each letter of s thousands of times.
        """,
        insight="""
            Being an anagram depends only on how many there are of each letter. You can get
            one stretch's counts from the last one's with one addition and one subtraction.
            That is a sliding window of fixed width.
        """,
        invariant="""
            When you judge a start, the counts cover the len(p) letters from that start, and
            no others.
        """,
        outline="""
            count the letters of p
            for each index of s:
                count its letter in
                start = index - len(p) + 1
                if start is not negative:
                    if the counts equal those of p: note start
                    count out the letter at start
        """,
        trap="""
            Matches can overlap, so do not skip ahead or clear the counts after one. Report where
            a stretch starts, not where it ends.
        """,
    ),
)
