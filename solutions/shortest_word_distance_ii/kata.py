from collections import Counter
from math import ceil, isqrt

from harness.problem import Args, Case, Design, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import LOWERCASE, Dice, Int, List, Text, WrittenCall

MAX_WORDS = 3 * 10**4
MAX_CALLS = 5000
# LeetCode states no such bound, but its tests are mild. Without one, 5,000 calls about a word that
# fills the list would take the usual answer 150 million steps.
MAX_PAIRS = 2 * 10**6
WORD = Text(1, 10, LOWERCASE)
# Some are parts of others, and some pairs of them join into the same text.
SIMILAR_WORDS = ["a", "b", "aa", "ab", "ba", "aab", "aba", "z" * 9, "z" * 10]
COPIES = 20


def asks(*pairs: str) -> list[WrittenCall]:
    return [["shortest", *pair.split()] for pair in pairs]


def random_calls(dice: Dice, words: list[str], count: int) -> list[WrittenCall]:
    known = list(dict.fromkeys(words))
    return [["shortest", *dice.sample(known, 2)] for _ in range(count)]


def few_words_in_runs(dice: Dice, size: int) -> Args:
    known = dice.sample(SIMILAR_WORDS, dice.randint(2, min(6, 2 + size)))
    runs = dice.shuffled(known + dice.choices(known, k=dice.randint(size // 2, size)))
    words = [word for word in runs for _ in range(dice.choice((1, 1, 1, 2, 3)))]
    return words, random_calls(dice, words, dice.randint(1, size + 1))


def many_words(dice: Dice, size: int) -> Args:
    """Few calls repeat, so remembering the answers does not save a scan of the whole list."""
    known = [dice.text(6, LOWERCASE.letters) for _ in range(max(2, ceil(size / COPIES)))]
    words = dice.shuffled((known * COPIES)[:size])
    return words, random_calls(dice, words, max(1, size * MAX_CALLS // MAX_WORDS))


def far_apart(dice: Dice, size: int) -> Args:
    copies = max(1, size * isqrt(MAX_PAIRS) // MAX_WORDS)
    return ["first"] * copies + ["gap"] * (size - 2 * copies) + ["last"] * copies, asks(
        "last first"
    )


def asks_for_known_words(words: list[str], calls: list[WrittenCall]) -> bool:
    return {word for call in calls for word in call[1:]} <= set(words)


def has_few_pairs(words: list[str], calls: list[WrittenCall]) -> bool:
    count = Counter(words)
    return sum(count[word1] * count[word2] for _, word1, word2 in calls) <= MAX_PAIRS


KATA = Kata(
    number=244,
    title="Shortest Word Distance II",
    difficulty="medium",
    pattern="two pointers",
    statement="""
        Write the class WordDistance. It is given a list of words, wordsDict, in which a word
        may appear many times, and is then asked many questions about that list.

            shortest(word1, word2)  returns how close the two words come to each other.

        That is the smallest difference between an index of word1 and an index of word2,
        whichever comes first. Neighbours are 1 apart.
    """,
    entry=Design(
        "WordDistance",
        Method("shortest", word1=WORD, word2=WORD, returns=Int()),
        wordsDict=List(WORD, 1, MAX_WORDS),
        max_calls=MAX_CALLS,
    ),
    rules=[
        Rule("word1 and word2 are both in wordsDict", asks_for_known_words),
        Rule("word1 != word2", lambda words, calls: all(call[1] != call[2] for call in calls)),
        Rule(
            f"over all calls, count(word1) * count(word2) adds up to at most {MAX_PAIRS:,}",
            has_few_pairs,
        ),
    ],
    examples=[
        Case(
            ["red", "tan", "tan", "blue", "grey", "red"],
            asks("red blue", "tan grey", "tan red"),
            gives=[None, 2, 2, 1],
            why="blue is 3 from the first red, but only 2 from the last.",
        ),
        Case(
            ["up", "and", "and", "down"],
            asks("up down", "down up"),
            gives=[None, 3, 3],
            why="The order of the two words makes no difference.",
        ),
    ],
    cases=[
        Case(["a", "b"], asks("b a"), gives=[None, 1], why="the shortest list"),
        Case([*"axxbaxxb"], asks("a b"), gives=[None, 1], why="the best pair is in the middle"),
        Case([*"aaaxb"], asks("a b", "b a"), gives=[None, 2, 2], why="one word runs out first"),
        Case([*"axb"], asks("a b", "a b"), gives=[None, 2, 2], why="the same call twice"),
        Case([*"abxc"], asks("a b", "a c"), gives=[None, 1, 3], why="a larger answer comes later"),
        Case(
            ["a", "ab", "aa", "x", "b"],
            asks("a ab", "aa b"),
            gives=[None, 1, 2],
            why="two pairs that join into the same text",
        ),
    ],
    generate=few_words_in_runs,
    worst=[
        Worst("a long list and thousands of calls", many_words, MAX_WORDS),
        Worst("two common words at the ends of a long list", far_apart, MAX_WORDS),
    ],
    growth=Growth("the number of words", "n"),
    target="""O(a + b) time a call, after O(n) time and space to set up, for n words of which
        the two appear a and b times""",
    approaches=["brute_force", "merge_the_indices", "search_and_remember"],
    ordinary="merge_the_indices",
    techniques={
        "merge_the_indices": ["hashing", "two pointers"],
        "search_and_remember": ["hashing", "binary search"],
    },
    follow_ups=[
        FollowUp(
            "What if two very common words are asked about again and again?",
            """Remember each answer under its pair of words. And where one word is much rarer,
            binary search the common word's indices for each of the rare one's.""",
        ),
        FollowUp(
            "What if word1 and word2 may be the same word?",
            """The two indices must then differ, so the answer is the smallest gap between
            neighbours in that word's list.""",
        ),
        FollowUp(
            "What if there is only one question?",
            """Prepare nothing. Scan the list once, keeping the latest index of each of the two
            words. That takes O(n) time and O(1) space.""",
        ),
    ],
    related={
        "merge_sorted_array": "the same walk along two sorted lists",
        "time_based_key_value_store": "also keeps a sorted list for each key",
        "contains_duplicate_ii": "how close a value comes to itself",
    },
    hints=Hints(
        signals="""
            The list never changes, and it is asked about up to 5,000 times. How much of it has
            any bearing on one question?
        """,
        brute_force="""
            Scan the whole list at each call, keeping the latest index of each of the two words.
            At the bounds that is 150 million steps.
        """,
        insight="""
            A hash map can hold each word's indices, which come out sorted. Walk two such lists
            with two pointers: the smaller index only gets farther from the rest of the other
            list, so you are done with it.
        """,
        invariant="""
            No index that a pointer has passed can be part of a closer pair than the best so far.
        """,
        outline="""
            constructor: add each index to the list for its word
            shortest:
                start at the front of both words' lists
                while neither has run out:
                    see whether the gap between the two indices is the best yet
                    move on from the smaller index
        """,
        trap="""
            Trying every index of one word against every index of the other is quadratic when
            both are common. And either word may come first, so a difference can be negative.
        """,
    ),
)
