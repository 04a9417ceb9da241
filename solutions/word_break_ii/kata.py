from itertools import pairwise

from harness.generators.words import random_words
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import LOWERCASE, Dice, List, Text, Unordered

WORD = Text(1, 10)


def short_answer(s: str, words: list[str]) -> bool:
    known, ways, spaces = set(words), [1], [-1]
    for end in range(1, len(s) + 1):
        starts = [start for start in range(end) if s[start:end] in known]
        ways.append(sum(ways[start] for start in starts))
        spaces.append(sum(spaces[start] + ways[start] for start in starts))
    return ways[-1] * len(s) + spaces[-1] <= 10**5


def cut_several_ways(dice: Dice, size: int) -> Args:
    """The pieces of a few cuttings of s. Sometimes one is missing, or s has a letter more."""
    s = dice.text(size + 2, WORD.letters(dice)[:3] + dice.choice(LOWERCASE.letters))
    words = []
    for _ in range(dice.randint(1, 3)):
        cuts = sorted(dice.distinct(dice.randint(len(s) // 4, len(s) // 2), 1, len(s) - 1))
        words += [s[start:end][:10] for start, end in pairwise([0, *cuts, len(s)])]
    words = dice.shuffled(list(dict.fromkeys(words)))
    if dice.chance(0.2):
        words = words[1:] or words
    return s + dice.choice(s) * dice.chance(0.15), words


def runs(longest: int) -> list[str]:
    return ["a" * length for length in range(1, longest + 1)]


def among_many_words(dice: Dice, size: int) -> Args:
    s = dice.text(size, LOWERCASE.letters)
    pieces = [s[at : at + length] for at in range(size) for length in (2, 3, 10)]
    return s, dice.shuffled(list(dict.fromkeys(pieces + random_words(dice, 1000, 5)))[:1000])


KATA = Kata(
    number=140,
    title="Word Break II",
    difficulty="hard",
    pattern="backtracking",
    statement="""
        Put spaces into s so that it becomes a sentence in which every word is from
        wordDict. The letters stay in order, and none is left out. A word may be used
        many times, or not at all.

        Return every such sentence once, in any order. A sentence has one space between
        words, and none at either end. If there is no way, return an empty list.
    """,
    entry=Method(
        "wordBreak",
        s=Text(1, 20),
        wordDict=List(WORD, 1, 1000, distinct=True),
        returns=Unordered(Text()),
    ),
    rules=[Rule("the sentences have at most 100,000 characters in all", short_answer)],
    examples=[
        Case(
            "nowhere",
            ["no", "now", "here", "where"],
            gives=["no where", "now here"],
            why="There are two places for the space.",
        ),
        Case(
            "tomtom",
            ["tom", "to", "m"],
            gives=["tom tom", "tom to m", "to m tom", "to m to m"],
            why="Words can be used again.",
        ),
        Case("sunset", ["suns", "set"], gives=[], why="The words would have to share an s."),
    ],
    cases=[
        Case("z", ["z"], gives=["z"], why="one letter that is a word"),
        Case("z", ["y"], gives=[], why="one letter that is no word"),
        Case("ab", ["abc"], gives=[], why="the only word is longer than s"),
        Case("aba", ["ab"], gives=[], why="the last letter is left over"),
        Case("ab", ["ab", "a", "b"], gives=["ab", "a b"], why="s is a word, and can be cut too"),
        Case(
            "aaa", ["a", "aa"], gives=["a a a", "a aa", "aa a"], why="the same words in two orders"
        ),
        Case(
            "abcdefghij" * 2,
            ["abcdefghij"],
            gives=["abcdefghij abcdefghij"],
            why="the longest word, twice",
        ),
        Case("q" * 20, ["q"], gives=[" ".join("q" * 20)], why="the most words in a sentence"),
    ],
    generate=cut_several_ways,
    max_random_size=13,
    worst=[
        Worst("a string with thousands of sentences", lambda d, n: ("a" * n, runs(10)), 12),
        Worst("a string with many false starts", lambda d, n: ("a" * (n - 1) + "b", runs(10)), 16),
        Worst("the longest list of words", among_many_words, 20),
    ],
    growth=Growth("the length of s", "exponential"),
    target="O(n · 2ⁿ) time and O(n) space besides the words and the answer, for n letters",
    approaches=["brute_force", "word_by_word", "table_of_prefixes", "memoised"],
    techniques={
        "word_by_word": ["backtracking"],
        "table_of_prefixes": ["dynamic programming"],
        "memoised": ["backtracking", "dynamic programming"],
    },
    ordinary="word_by_word",
    follow_ups=[
        FollowUp(
            "Does a cache make it polynomial?",
            """No. With the words a, aa, aaa and so on, a run of n a's has up to 2ⁿ⁻¹ sentences,
            and each must be written out. A cache saves only the repeated work, above all on
            endings that cannot be cut.""",
        ),
        FollowUp(
            "What if you need only the number of sentences?",
            """Keep a count for each position, with 1 at the end of s. A position's count is the
            sum of the counts just after each word that starts there. That is O(n²) look-ups,
            for n letters.""",
        ),
        FollowUp(
            "Where would a trie help?",
            """One walk down it from a position finds every word that starts there, with no
            slicing, and stops as soon as no word begins with those letters. That pays when
            words are long.""",
        ),
    ],
    related={
        "word_break": "asks only whether there is a sentence",
        "palindrome_partitioning": "the same cutting, with another test for a piece",
    },
    hints=Hints(
        signals="""
            Every sentence is wanted, not a count or a yes, and s has at most 20 letters. Think
            about which choice you have to make first, and what is left after it.
        """,
        brute_force="""
            Put a space or none in each gap between letters, and keep the results that are all
            words. That is half a million tries at 20 letters, most of them doomed by their
            first piece.
        """,
        insight="""
            Choose only the next word. If the letters from here to some point are not a word,
            nothing that follows can mend it. If they are, the rest is the same task on a
            shorter string.
        """,
        invariant="""
            The words chosen so far are all in wordDict, and joined together they spell s up to
            start.
        """,
        outline="""
            put the words in a set
            extend(start):
                if start is the end of s: keep the chosen words, joined by spaces
                for each end where the letters from start make a word:
                    choose it
                    extend(end)
                    put it back
        """,
        trap="""
            Do not stop at the first word that fits, or at the first sentence. If you return
            lists instead, an empty ending has one way to be cut, and a dead end has none.
        """,
    ),
)
