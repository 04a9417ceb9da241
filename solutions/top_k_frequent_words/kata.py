from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import LOWERCASE, Dice, Int, List, Text

MAX_WORDS = 500
MAX_WORD_LENGTH = 10
WORD = Text(1, MAX_WORD_LENGTH)


def with_ties(dice: Dice, size: int) -> Args:
    """Words that often start alike, and counts that are often equal."""
    letters = dice.choice(("ab", "abc", "az", LOWERCASE.letters))
    stem = dice.text(dice.choice((0, 0, 0, 1, MAX_WORD_LENGTH - 3)), letters)
    max_count = dice.choice((1, 2, 2, 3, 3, min(12, 2 * size)))
    words = []
    for length in dice.ints(dice.randint(1, size + 1), 1, 3):
        words += [stem + dice.text(length, letters)] * dice.randint(1, max_count)
    return dice.shuffled(words), dice.randint(1, len(set(words)))


def all_different(dice: Dice, size: int) -> Args:
    words = [dice.text(MAX_WORD_LENGTH, LOWERCASE.letters) for _ in range(size)]
    return words, len(set(words))


def many_repeats(dice: Dice, size: int) -> Args:
    known = [dice.text(length, "abyz") for length in dice.ints(1 + size // 5, 1, MAX_WORD_LENGTH)]
    words = dice.choices(known, k=size)
    return words, 1 + len(set(words)) // 2


KATA = Kata(
    number=692,
    title="Top K Frequent Words",
    difficulty="medium",
    pattern="heap",
    statement="""
        Rank the different words in words by how often they occur, the most frequent first. Words
        that occur equally often go in alphabetical order, in which "car" comes before "cart".

        Return the first k words of that ranking, in order.
    """,
    entry=Method(
        "topKFrequent", words=List(WORD, 1, MAX_WORDS), k=Int(1, MAX_WORDS), returns=List(Text())
    ),
    rules=[Rule("k ≤ the number of different words", lambda words, k: k <= len(set(words)))],
    examples=[
        Case(
            ["tea", "jam", "tea", "egg", "jam", "tea"],
            2,
            gives=["tea", "jam"],
            why="They occur three times and twice.",
        ),
        Case(
            ["pear", "plum", "fig", "plum", "date"],
            3,
            gives=["plum", "date", "fig"],
            why='Three words tie behind "plum", and "pear" is the last of them.',
        ),
    ],
    cases=[
        Case(["a"], 1, gives=["a"], why="one word"),
        Case(["z", "z", "z"], 1, gives=["z"], why="one word, repeated"),
        Case(["c", "b", "a"], 3, gives=["a", "b", "c"], why="all the words tie"),
        Case(["b", "a", "c"], 1, gives=["a"], why="a tie for the only place"),
        Case(["cart", "car"], 1, gives=["car"], why="one word is the start of another"),
        Case(["b", "ab"], 2, gives=["ab", "b"], why="the longer word comes first"),
        Case(["ba", "ab", "ba"], 2, gives=["ba", "ab"], why="words with the same letters"),
        Case(["a"] * 9 + ["b"] * 10, 2, gives=["b", "a"], why="counts of 9 and 10"),
        Case(["go"] * MAX_WORDS, 1, gives=["go"], why="the highest count"),
    ],
    generate=with_ties,
    worst=[
        Worst("many different words", all_different, MAX_WORDS),
        Worst("many words with repeats", many_repeats, MAX_WORDS),
    ],
    growth=Growth("the number of words", "n"),
    target="O(n + k log n) time and O(n) space, for n words of which k are wanted",
    approaches=["brute_force", "sorting", "heap"],
    ordinary="heap",
    techniques={"sorting": ["hashing", "sorting"], "heap": ["hashing", "heap"]},
    follow_ups=[
        FollowUp(
            "How would you do it with a heap of only k words?",
            """Keep the worst of the k on top, and pop it whenever there are too many. Worst means
            the lowest count and then the latest word. A string cannot be negated, so the entries
            need a class with its own __lt__. That takes O(n log k) time.""",
        ),
        FollowUp(
            "Can it be done in O(n) time?",
            """Put each word in a bucket for its count, and read the buckets from the highest.
            Make each bucket a trie, and it gives its words in alphabetical order with no
            sorting. Words have at most ten letters, so each takes constant time.""",
        ),
    ],
    related={
        "top_k_frequent_elements": "the same question with no order and no ties",
        "k_closest_points_to_origin": "also the best k by a key of your own",
    },
    hints=Hints(
        signals="""
            The ranking has two rules, and they run in opposite directions: high counts first, but
            early words first. And of the whole ranking, only the first k are wanted.
        """,
        brute_force="""
            Go through the list for the best word that is not yet taken, counting each word as you
            come to it, and do that k times. The same words are counted again and again.
        """,
        insight="""
            Count once, with a dict. As (-count, word), the best word is simply the smallest. A
            heap of those pairs is built in O(n), and hands out the first k without ordering the
            rest.
        """,
        invariant="""
            The answer so far is the start of the ranking. The heap holds every other word, with
            the next in the ranking on top.
        """,
        outline="""
            count each word
            make a heap of (-count, word)
            pop k times, and keep the words
        """,
        trap="""
            Sorting (count, word) in reverse turns the alphabet round too. And most_common leaves
            ties in the order in which they first came.
        """,
    ),
)
