from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import LOWERCASE, Dice, Int, List, Text

MOST = 50
WORD = Text(1, MOST)


def overlapping_words(dice: Dice, size: int) -> Args:
    """Most words are cut from s, so that they compete for its letters."""
    letters = dice.choice(("ab", "abc", "abcde", "xyz", LOWERCASE.letters))
    s = dice.text(min(MOST, dice.randint(size, 2 * size + 1)), letters)
    words = []
    for _ in range(dice.randint(1, size + 1)):
        start, length = dice.randrange(len(s)), dice.choice((1, 2, 2, 2, 3, 3, 3, 4, 5, 7))
        words.append(s[start : start + length] if dice.chance(0.8) else dice.text(length, letters))
    return s, list(dict.fromkeys(words))


def many_ways(dice: Dice, size: int) -> Args:
    return "a" * (size - 1) + "b", ["a" * length for length in range(1, size + 1)]


def always_one_over(dice: Dice, size: int) -> Args:
    return "a" * (size - 1 | 1), ["a" * length for length in range(2, size + 1, 2)]


def long_near_misses(dice: Dice, size: int) -> Args:
    s = dice.text(size, "ab")
    return s, [s[start:-1] + "z" for start in range(size)]


KATA = Kata(
    number=2707,
    title="Extra Characters in a String",
    difficulty="medium",
    pattern="tries",
    statement="""
        Cover as much of s as you can with words from dictionary. A word covers an unbroken
        stretch of s that spells it. You may use each word any number of times, but no two
        stretches may overlap.

        Return the smallest number of letters of s that can be left uncovered.
    """,
    entry=Method(
        "minExtraChar", s=WORD, dictionary=List(WORD, 1, MOST, distinct=True), returns=Int()
    ),
    examples=[
        Case("mycatnaps", ["nap", "cat", "dog"], gives=3, why="m, y and s are left over."),
        Case("carpet", ["carp", "car", "pet"], gives=0, why="car + pet. carp would leave two."),
    ],
    cases=[
        Case("a", ["a"], gives=0, why="one letter that is a word"),
        Case("z", ["zz"], gives=1, why="the word is longer than s"),
        Case("abc", ["x"], gives=3, why="no word occurs"),
        Case("ababab", ["ab"], gives=0, why="one word, used three times"),
        Case("aba", ["ab", "ba"], gives=1, why="two words overlap"),
        Case("abcde", ["ab", "bcde"], gives=1, why="a word that fits is best passed over"),
        Case("abc", ["a", "abc"], gives=0, why="one word begins another"),
        Case("axyb", ["xy", "ab"], gives=2, why="the letters around a word do not join up"),
        Case("q" * MOST, ["q" * MOST], gives=0, why="the longest word"),
    ],
    generate=overlapping_words,
    worst=[
        Worst("a string that can be cut in very many ways", many_ways, MOST),
        Worst("words that always leave one letter over", always_one_over, MOST),
        Worst("long words that fail at their last letter", long_near_misses, MOST),
    ],
    growth=Growth("the length of s", "n²", beyond=400),
    target="O(n² + w) time and O(n + w) space, for n letters in s and w in all the words",
    approaches=["brute_force", "memoised", "table", "trie"],
    techniques={
        "memoised": ["dynamic programming"],
        "table": ["dynamic programming"],
        "trie": ["dynamic programming", "tries"],
    },
    ordinary="trie",
    follow_ups=[
        FollowUp(
            "How would you return the words that you used?",
            """For each start, note where its best choice ends: one letter on, or at the end of a
            word. Then follow those notes from index 0.""",
        ),
        FollowUp(
            "What if s has a million letters, and the words are short?",
            """A walk down the trie stops within L letters, for a longest word of L, so the time
            is O(n · L). The Aho-Corasick automaton goes further: it finds every occurrence of
            every word in one pass.""",
        ),
    ],
    related={
        "word_break": "asks only whether no letter need be left over",
        "implement_trie_prefix_tree": "the structure that finds the words at an index",
    },
    hints=Hints(
        signals="""
            You want the fewest of something, and a word that fits now may block a better one.
            At each index you keep asking the same thing: which words start here?
        """,
        brute_force="""
            Either leave the first letter uncovered, or cover the front with a word, and solve the
            rest in the same way. Different choices leave the same rest, and 50 letters can be cut
            in trillions of ways.
        """,
        insight="""
            The best result from an index onwards does not depend on how you got there, so work it
            out once. With the words in a trie, one walk along s meets all that start at an index.
        """,
        invariant="""
            When you come to an index, going backwards, fewest[i] is final for every later index
            i: the fewest uncovered letters in s[i:].
        """,
        outline="""
            put the words in a trie; fewest[len(s)] = 0
            for each start, from the last to the first:
                fewest[start] = 1 + fewest[start + 1]
                walk down the trie along s from start, until a link is missing:
                    where a word ends, try fewest[the index after it]
            answer with fewest[0]
        """,
        trap="""
            Skipping a letter can be best even where a word starts. And do not stop at the first
            word that you meet: a longer one may go on from it.
        """,
    ),
)
