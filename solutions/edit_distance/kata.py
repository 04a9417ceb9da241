from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import LOWERCASE, Dice, Int, Text

WORD = Text(0, 500)


def edited(dice: Dice, word: str, edits: int, letters: str) -> str:
    for _ in range(edits):
        at = dice.randint(0, len(word))
        word = word[:at] + dice.text(dice.randint(0, 1), letters) + word[at + dice.randint(0, 1) :]
    return word[: WORD.max_length]


def often_alike(dice: Dice, size: int) -> Args:
    word = WORD.random(dice, size)
    if dice.chance(0.5):
        return word, WORD.random(dice, size)
    return word, edited(dice, word, 1 + size // 2, WORD.letters(dice) + "z")


def unrelated(dice: Dice, size: int) -> Args:
    return dice.text(size, "abcdefgh"), dice.text(size, "abcdefgh")


def alike(dice: Dice, size: int) -> Args:
    word = dice.text(size, LOWERCASE.letters)
    return word, edited(dice, word, size // 25, LOWERCASE.letters)


KATA = Kata(
    number=72,
    title="Edit Distance",
    difficulty="medium",
    pattern="dynamic programming",
    statement="""
        An edit does one of three things to a word, at any place: it adds a letter,
        removes a letter, or replaces a letter with any other.

        Return the fewest edits that turn word1 into word2. Either word may be empty.
    """,
    entry=Method("minDistance", word1=WORD, word2=WORD, returns=Int()),
    examples=[
        Case("brain", "rainy", gives=2, why='Remove the "b", and add a "y".'),
        Case("stone", "atom", gives=3, why='"stone", "atone", "atome", "atom".'),
        Case("", "owl", gives=3),
    ],
    cases=[
        Case("", "", gives=0, why="both are empty"),
        Case("owl", "", gives=3, why="everything must go"),
        Case("a", "z", gives=1, why="one letter for another"),
        Case("same", "same", gives=0, why="equal words"),
        Case("ab", "ba", gives=2, why="two letters change places"),
        Case("aaa", "a", gives=2, why="a letter of word2 is matched only once"),
        Case("a", "aaa", gives=2, why="a letter of word1 is matched only once"),
        Case("abcd", "dxyz", gives=4, why="the shared letter is not worth keeping"),
    ],
    generate=often_alike,
    max_random_size=9,
    worst=[
        Worst("two long random words", unrelated, 250),
        Worst("two long words that are alike", alike, 500),
        Worst("a long word and a short one", lambda d, n: ("ab" * (n // 2), "zbaz"), 500),
        Worst("an empty word and a long one", lambda d, n: ("", "q" * n), 500),
    ],
    growth=Growth("the length of each word", "n²"),
    target="O(m · n) time and O(m · n) space, for words of m and n letters",
    approaches=["brute_force", "memoised", "table", "rolling_row"],
    techniques={
        "memoised": ["dynamic programming"],
        "table": ["dynamic programming"],
        "rolling_row": ["dynamic programming"],
    },
    follow_ups=[
        FollowUp(
            "How would you list the edits?",
            """Keep the whole table, and walk back from the last cell to a neighbour that
            gave it its value. Up is a removal and left is an addition. A diagonal step is a
            replacement, unless the letters are equal.""",
        ),
        FollowUp(
            "What if you only need to know whether k edits are enough?",
            """A cell more than k from the main diagonal already costs more than k. Fill
            only the band of 2k + 1 diagonals, in O(k * n) time for words of about n
            letters.""",
        ),
        FollowUp(
            "What if the three edits have different prices?",
            """Add each edit's own price to its neighbour before you take the smallest. The
            first row and column become multiples of the prices of adding and removing.""",
        ),
    ],
    related={
        "longest_common_subsequence": "the same table, where no letter can be replaced",
        "distinct_subsequences": "a count over the same pairs of prefixes",
    },
    ordinary="table",
    hints=Hints(
        signals="""
            You want the fewest edits, of three kinds and at any place, and each word has at
            most 500 letters. Does the order in which you make the edits change how many you
            need?
        """,
        brute_force="""
            Skip equal first letters. Where they differ, try adding, removing and replacing,
            and go on with what is left. The calls branch three ways and keep meeting the
            same two remainders.
        """,
        insight="""
            Look at the last letters of two prefixes. If they are equal, they cost nothing.
            If not, one edit deals with the first word's letter, the second word's, or both.
            Each case leaves a shorter pair of prefixes, which dynamic programming has
            already solved.
        """,
        invariant="""
            Cell (i, j) holds the fewest edits from the first i letters of word1 to the
            first j of word2, and is filled after the three cells that touch it above and to
            the left.
        """,
        outline="""
            against an empty prefix, each letter costs one edit
            for each letter of word1, and each letter of word2:
                if they are equal: copy the cell without both
                otherwise: 1 + the least of the cells without one, the other or both
            answer with the last cell
        """,
        trap="""
            The first row and column are not zeros. Turning three letters into nothing takes
            three edits, and so does the reverse.
        """,
    ),
)
