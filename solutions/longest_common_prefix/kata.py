from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import LOWERCASE, Dice, List, Text

MOST = 200
WORD = Text(0, MOST)


def variations(dice: Dice, size: int) -> Args:
    """Copies of one word, some of them cut, extended, shifted or changed in one place."""
    letters = WORD.letters(dice) + dice.choice(LOWERCASE.letters)
    stem = dice.text(dice.randint(1, size + 1), letters)

    def word() -> str:
        at, other = max(dice.ints(2, 0, len(stem))), dice.choice(letters)
        if dice.chance(0.05):
            return other + stem
        changed = stem[:at] + other + stem[at + 1 :]
        return dice.choice((stem, stem + other, stem + other * 2, stem[:at], changed, changed))

    return ([word() for _ in range(dice.randint(1, 2 + size // 2))],)


def last_differs(dice: Dice, size: int) -> Args:
    stem = dice.text(MOST - 1, LOWERCASE.letters)
    return ([stem + "a"] * (size - 1) + [stem + "b"],)


KATA = Kata(
    number=14,
    title="Longest Common Prefix",
    difficulty="easy",
    pattern="arrays and strings",
    statement="""
        Return the longest string that every word in strs starts with. A word counts as starting
        with itself, and every word starts with "", so that is the answer if they share nothing
        more.
    """,
    entry=Method("longestCommonPrefix", strs=List(WORD, 1, MOST), returns=Text()),
    examples=[
        Case(["planet", "plank", "plate"], gives="pla", why="Only two of them go on with n."),
        Case(["carpet", "car"], gives="car", why="It can be a whole word."),
        Case(["ring", "bring"], gives="", why="What they share is not at the start of both."),
    ],
    cases=[
        Case([""], gives="", why="only an empty word"),
        Case(["solo"], gives="solo", why="one word"),
        Case(["", "a"], gives="", why="an empty word first"),
        Case(["a", "a", ""], gives="", why="an empty word last"),
        Case(["ab", "ab"], gives="ab", why="equal words"),
        Case(["a", "ab"], gives="a", why="the shortest word first"),
        Case(["cat", "cut"], gives="c", why="they agree again after a difference"),
        Case(["ab", "zb", "ab"], gives="", why="only the middle word differs"),
        Case(["aa", "abb", "aaaa"], gives="a", why="the odd word is of middle length"),
        Case(["aaa", "aa", "aaa"], gives="aa", why="one letter throughout"),
    ],
    generate=variations,
    worst=[
        Worst("many long words that differ only at the very end", last_differs, MOST),
        Worst("many long words that are equal", lambda d, n: (["z" * MOST] * n,), MOST),
    ],
    growth=Growth("the number of words", "n"),
    target="O(n × m) time and O(1) space besides the answer, for n words, the shortest of length m",
    approaches=["horizontal_scan", "first_and_last", "vertical_scan"],
    techniques={
        "horizontal_scan": ["arrays and strings"],
        "first_and_last": ["sorting"],
        "vertical_scan": ["arrays and strings"],
    },
    follow_ups=[
        FollowUp(
            "What if the words stay fixed, and you are asked about many extra words in turn?",
            """Work out the common prefix of the fixed words once, and compare each new word with
            that alone. If you want the longest start shared with any one of them, store them in
            a trie, and walk down it.""",
        ),
        FollowUp(
            "Could binary search find the length?",
            """Yes: if all words share k letters, they share any fewer. But each test compares
            prefixes of all n words, so it does no better than the scan, and takes
            O(n × m × log m) if each test starts from the first letter.""",
        ),
        FollowUp(
            "What if the words are spread over many machines?",
            """Each finds the common prefix of its own words, and the answer is the common prefix
            of those results. That is divide and conquer, and the grouping does not matter.""",
        ),
    ],
    related={
        "implement_trie_prefix_tree": "stores words so that each shared start is kept once",
        "greatest_common_divisor_of_strings": "a shared start that must also repeat",
    },
    ordinary="vertical_scan",
    hints=Hints(
        signals="""
            The answer begins at index 0 of every word, so there is nothing to search for, only a
            length to find. Write the words one under another, and see where your eye stops.
        """,
        brute_force="""
            Take the first word, and cut letters off its end until each other word starts with
            it. That passes, but may read long words in full before a later one rules them out.
        """,
        insight="""
            Compare all the first letters, then all the second letters, and so on. The first
            column in which a word differs, or has run out, ends the answer.
        """,
        invariant="""
            When you reach column i, every word has at least i letters, and those are the first i
            letters of the first word.
        """,
        outline="""
            for each index i of the first word:
                for each word:
                    if it ends before i, or its letter at i is different:
                        return the first i letters
            return the whole first word
        """,
        trap="""
            Another word may be shorter than the first, or empty, so test its length before you
            read it. Letters that agree again after a difference do not count.
        """,
    ),
)
