from harness.generators.words import random_words
from harness.problem import Args, Case, Design, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import LOWERCASE, Bool, Dice, Text

LONGEST = 2000
MOST_CALLS = 3 * 10**4
WORD = Text(1, LONGEST)
QUESTIONS = ("search", "startsWith")


def relative(dice: Dice, word: str, letters: str) -> str:
    """The word itself, its start, its end, or the word with one letter more or different."""
    cut, letter = dice.randrange(len(word)), dice.choice(letters)
    start, changed = word[: cut + 1], word[:cut] + letter + word[cut + 1 :]
    return dice.choice((word, word, start, start, word[cut:], word + letter, changed))


def related_calls(dice: Dice, size: int) -> Args:
    """Most strings stem from an earlier one, whether that was inserted or only asked about."""
    letters, calls = WORD.letters(dice), list[list[str]]()
    for _ in range(dice.randint(size + 1, 3 * size)):
        if calls and dice.chance(0.8):
            word = relative(dice, dice.choice(calls)[1], letters)
        else:
            word = dice.text(dice.randint(1, 2 + size // 2), letters)
        calls.append(
            ["insert" if dice.chance(0.4 if calls else 0.85) else dice.choice(QUESTIONS), word]
        )
    return (calls,)


def asking_both(*words: str) -> list[list[str]]:
    return [[question, word] for word in words for question in QUESTIONS]


def few_prefixes_found(dice: Dice, size: int) -> Args:
    """A prefix that is absent makes a scan read every word."""
    words = random_words(dice, size, 5)
    prefixes = [*random_words(dice, size, 4), words[-1][:4]]
    return ([["insert", word] for word in words] + [["startsWith", each] for each in prefixes],)


def long_words(dice: Dice, size: int) -> Args:
    """Few enough that nodes with 26 slots, or a set of all prefixes, fit in memory."""
    calls = []
    for stem in random_words(dice, 8, size - 1):
        calls += [["insert", stem + "a"], *asking_both(stem, stem + "a", stem + "b")]
    return (calls,)


def many_calls(dice: Dice, size: int) -> Args:
    words = dice.choices(random_words(dice, 400, 3) + random_words(dice, 200, 2), k=size)
    names = dice.choices(("insert", *QUESTIONS), (1, 60, 20), k=size)
    return (list(map(list, zip(names, words))),)


def many_words(dice: Dice, size: int) -> Args:
    """Hardly any questions, so that only a lack of room can fail here."""
    words = random_words(dice, max(1, size - 4), 4)
    return ([["insert", word] for word in words] + asking_both(words[0], words[-1]),)


KATA = Kata(
    number=208,
    title="Implement Trie (Prefix Tree)",
    difficulty="medium",
    pattern="tries",
    statement="""
        Write the class Trie, a store of words that is empty at first.

            insert(word)        stores word. Storing it again changes nothing.
            search(word)        returns whether exactly this word is stored.
            startsWith(prefix)  returns whether some stored word begins with prefix.

        A word counts as beginning with itself.
    """,
    entry=Design(
        "Trie",
        Method("insert", word=WORD),
        Method("search", word=WORD, returns=Bool()),
        Method("startsWith", prefix=WORD, returns=Bool()),
        max_calls=MOST_CALLS,
    ),
    aliases={"Trie": "PrefixTree"},
    examples=[
        Case(
            [["insert", "carpet"], *asking_both("car"), ["startsWith", "pet"]],
            gives=[None, None, False, True, False],
            why='"carpet" begins with "car", but "car" itself was never stored.',
        ),
        Case(
            [["insert", "tent"], ["insert", "ten"], ["search", "ten"], ["startsWith", "tent"]],
            gives=[None, None, None, True, True],
            why="One stored word may be the start of another.",
        ),
    ],
    cases=[
        Case(asking_both("a"), gives=[None, False, False], why="nothing is stored"),
        Case([["insert", "z"], *asking_both("z", "a", "zz")], why="a word of one letter"),
        Case([["insert", "ab"], ["insert", "ab"], *asking_both("ab")], why="a word stored twice"),
        Case([["insert", "a"], ["insert", "ab"], *asking_both("a", "ab")], why="short, then long"),
        Case(
            [*asking_both("ab"), *asking_both("a"), ["insert", "ab"], *asking_both("ab")],
            why="asking stores nothing, and an answer can change",
        ),
        Case(
            [["insert", "ab"], ["insert", "cd"], *asking_both("ad", "bc", "abcd", "ba", "c")],
            why="letters of different words do not mix",
        ),
        Case(
            [["insert", "a"], ["insert", "bend"], *asking_both("aend", "b", "end")],
            why="letters that spell a likely end mark",
        ),
        Case(
            [["insert", LOWERCASE.letters], *asking_both(LOWERCASE.letters, *LOWERCASE.letters)],
            why="all 26 letters",
        ),
    ],
    generate=related_calls,
    max_random_size=24,
    worst=[
        Worst("thousands of words and as many prefixes", few_prefixes_found, 1800),
        Worst("very long words that differ at the end", long_words, LONGEST),
        Worst("a long run of calls on short words", many_calls, MOST_CALLS),
        Worst("as many words as can come", many_words, MOST_CALLS),
    ],
    growth=Growth("the number of words, and of prefixes asked about", "n"),
    target="O(L) time a call and O(n·L) space, for n words of up to L letters",
    approaches=["brute_force", "sorted_words", "node_per_prefix"],
    techniques={"sorted_words": ["binary search"], "node_per_prefix": ["tries"]},
    follow_ups=[
        FollowUp(
            "How would you delete a word?",
            """Walk to its node and clear the flag. Then go back up, and remove each node that
            has no children and no flag, or startsWith would still find it. That takes O(L).""",
        ),
        FollowUp(
            "Why not keep a set of the words and a set of all their prefixes?",
            """It gives the right answers. But a word of L letters has L prefixes, with about
            L²/2 letters in all, so an insert takes O(L²) time and space. A trie takes O(L).""",
        ),
        FollowUp(
            "Should the children be a dictionary, or a list of 26?",
            """A list needs no hashing and keeps the letters in order, but pays for 26 slots in
            every node, and most nodes have one child. A dictionary holds only the links that
            exist, and takes any alphabet.""",
        ),
    ],
    related={
        "design_add_and_search_words_data_structure": "the same tree, with unknown letters",
        "word_search_ii": "the same tree, used to cut a search short",
        "word_break": "a trie finds every word that starts at an index",
    },
    ordinary="node_per_prefix",
    hints=Hints(
        signals="""
            Whole words are easy to look up. It is startsWith that needs more. With up to
            30,000 calls, the cost of a question should depend on its own length, and not on
            how many words are stored.
        """,
        brute_force="""
            Keep the words in a list, and test each of them against the prefix. A prefix that is
            absent then costs a pass over everything that you have stored.
        """,
        insight="""
            Give each distinct prefix one node, with a link for each letter that can follow
            it. Reading a string is then a walk from the root, one link a letter, however
            many words there are. This tree of prefixes is the trie.
        """,
        invariant="""
            A node exists exactly when its path begins some stored word, and it is flagged
            exactly when its path is a whole stored word.
        """,
        outline="""
            insert: from the root, follow each letter, making the links that are missing
                    flag the last node
            walk:   from the root, follow each letter, and give up at a missing link
            search:     the walk arrives, and that node is flagged
            startsWith: the walk arrives
        """,
        trap="""
            The shape of the tree cannot tell you where words end: "ten" leaves no trace of its
            own inside "tent". And a walk that only asks must not create links, as a
            defaultdict would.
        """,
    ),
)
