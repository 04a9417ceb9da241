from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import LOWERCASE, Dice, Int, Text

MAX_LENGTH = 10**4
# LeetCode has no such rule, yet accepts comparing letter by letter, which could then take 50
# million steps.
MAX_STEPS = 5 * 10**6
TEXT = Text(1, MAX_LENGTH, LOWERCASE)


def false_starts(dice: Dice, size: int) -> Args:
    """The haystack is made of beginnings and ends of the needle, and often the whole of it."""
    if dice.chance(0.2):
        return TEXT.random(dice, size), TEXT.random(dice, 1 + size // 2)
    letters = dice.choice(("ab", "aab", "abc", TEXT.letters(dice)))
    needle = dice.text(dice.randint(1, size + 1), letters)
    cuts = dice.ints(dice.randint(1, 4), 1, len(needle))
    pieces = [needle[:cut] if dice.chance(0.7) else needle[-cut:] for cut in cuts]
    if dice.chance(0.6):
        pieces.append(needle)
    return "".join(pieces) + dice.text(dice.randint(0, 2), letters), needle


def match_at_the_end(dice: Dice, size: int) -> Args:
    haystack = dice.text(size, LOWERCASE.letters)
    return haystack, haystack[-12:]


def near_matches(dice: Dice, size: int) -> Args:
    half = "a" * ((size - 1) // 40)
    return "a" * size, half + "b" + half


KATA = Kata(
    number=28,
    title="Find the Index of the First Occurrence in a String",
    difficulty="easy",
    pattern="arrays and strings",
    statement="""
        Return the smallest index of haystack at which the whole of needle appears, with its
        letters in order and side by side. Return -1 if it appears nowhere.
    """,
    entry=Method("strStr", haystack=TEXT, needle=TEXT, returns=Int()),
    rules=[
        Rule(
            "len(haystack) * len(needle) ≤ 5*10^6",
            lambda haystack, needle: len(haystack) * len(needle) <= MAX_STEPS,
        )
    ],
    examples=[
        Case("bandanas", "an", gives=1, why="It starts at 1 and at 4, and 1 is earlier."),
        Case("carpet", "cat", gives=-1, why="The letters are there, but not side by side."),
        Case("cococoa", "cocoa", gives=2),
    ],
    cases=[
        Case("a", "a", gives=0, why="one letter, which matches"),
        Case("a", "z", gives=-1, why="one letter, which does not match"),
        Case("ab", "abc", gives=-1, why="the needle is the longer"),
        Case("abc", "abc", gives=0, why="the two are equal"),
        Case("abc", "c", gives=2, why="a match on the last letter"),
        Case("xab", "abc", gives=-1, why="the haystack ends in the middle of a match"),
        Case("aaab", "aab", gives=1, why="the match starts inside one that failed"),
        Case("aaaa", "aa", gives=0, why="matches that overlap"),
        Case("baab", "ab", gives=2, why="the same letters come first in another order"),
        Case("aabaaabaaac", "aabaaac", gives=4, why="a needle that repeats its own beginning"),
        Case("aaabaabb", "aaabb", gives=-1, why="several false starts and no match"),
        Case("aaa", "a" * MAX_LENGTH, gives=-1, why="the longest needle"),
        Case("xy" + "abc" * 400, "abc" * 400, gives=2, why="a long needle that matches"),
        Case(
            "abc" * 200 + "y" + "abc" * 200,
            "abc" * 200 + "z" + "abc" * 200,
            gives=-1,
            why="a long needle that differs in one letter",
        ),
    ],
    generate=false_starts,
    max_random_size=24,
    worst=[
        Worst("a long haystack with a short needle", match_at_the_end, MAX_LENGTH),
        Worst("a needle that nearly matches everywhere", near_matches, MAX_LENGTH),
    ],
    # Comparing letter by letter meets the target, and takes up to 5 million steps at the bounds.
    time_limit=5,
    growth=Growth("the length of haystack", "n"),
    target="O(n · m) time and O(m) space, for a haystack of n letters and a needle of m",
    approaches=["brute_force", "slices", "rolling_hash", "knuth_morris_pratt"],
    ordinary="slices",
    techniques={
        "slices": ["arrays and strings", "sliding window"],
        "rolling_hash": ["hashing", "sliding window"],
        "knuth_morris_pratt": ["two pointers", "dynamic programming"],
    },
    follow_ups=[
        FollowUp(
            "Why not call haystack.find(needle)?",
            """In real code you should, and it is worth saying so. An interviewer who sets
            this problem will then ask you to write the search yourself.""",
        ),
        FollowUp(
            "Can you promise O(n + m) time?",
            """Use Knuth-Morris-Pratt. For each beginning of the needle, find the longest
            shorter beginning that it also ends with. After a mismatch, carry on from that
            one, and never step back in the haystack.""",
        ),
        FollowUp(
            "What if there are many needles?",
            """Put them in a trie, and give each node a link to fall back on after a mismatch.
            This is Aho-Corasick, and it finds them all in one pass over the haystack.""",
        ),
    ],
    related={
        "longest_common_prefix": "comparing from one fixed start",
        "permutation_in_string": "the needle's letters may come in any order",
        "subtree_of_another_tree": "the same search, in a tree",
    },
    hints=Hints(
        signals="""
            A match is exactly as long as needle, and you want the earliest. At which indices
            is there still room for one to begin?
        """,
        brute_force="""
            From every index, compare letter by letter until two differ or a string runs out.
            That is already good enough here, but it takes two indices and two ends to watch.
        """,
        insight="""
            Slide a window as long as needle along haystack, from the left. A slice gives you
            what is in the window, and one == compares all of it.
        """,
        invariant="""
            No match begins before the current start. So the first one that you find is the
            answer.
        """,
        outline="""
            for each start from 0 to len(haystack) − len(needle), inclusive:
                if the len(needle) letters from start equal needle:
                    answer start
            answer -1
        """,
        trap="""
            A match may end on the very last letter. And after a failed attempt, move on by
            just one: aab begins inside the first attempt on aaab.
        """,
    ),
)
