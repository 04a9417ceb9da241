from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import LOWERCASE, Bool, Dice, List, Text

LONGEST_WORD = 20
WORD = Text(1, LONGEST_WORD)
RUNS = ["a" * length for length in range(1, 11)]


def nearly_a_sentence(dice: Dice, size: int) -> Args:
    """Words in a row, with other pieces of that row as decoys, and often one flaw."""
    letters = WORD.letters(dice)[:4] + dice.choice(LOWERCASE.letters)
    sentence = [dice.text(dice.randint(1, 4), letters) for _ in range(1 + size // 3)]
    sentence += dice.choices(sentence, k=dice.randint(0, 2))
    s = "".join(dice.shuffled(sentence))
    starts = dice.ints(dice.randint(0, 1 + size // 2), 0, len(s) - 1)
    words = list(dict.fromkeys(sentence + [s[at : at + dice.randint(2, 5)] for at in starts]))
    flaw, at = dice.random(), dice.choice((0, len(s) - 1, dice.randrange(len(s))))
    if flaw < 0.2 and len(words) > 1:
        words.remove(dice.choice(sentence))
    elif flaw < 0.4:
        s = s[:at] + dice.choice(s) + s[at:]
    elif flaw < 0.6 and len(s) > 1:
        s = s[:at] + s[at + 1 :]
    return s, dice.shuffled(words)


def blocked_midway(dice: Dice, size: int) -> Args:
    """Both halves split in countless ways. Words have the b, but none fits around it."""
    half = size // 2
    return "a" * half + "b" + "a" * (size - half - 1), [*RUNS, "bac", "cab"]


def odd_from_evens(dice: Dice, size: int) -> Args:
    """Every letter is covered by some word, and only the length is wrong."""
    return "a" * (size - 1 | 1), [run * 2 for run in RUNS]


def from_many_words(dice: Dice, size: int, count: int) -> Args:
    """The pieces of s come last in the list, and they are up to as long as a word can be."""
    s = dice.text(size, LOWERCASE.letters)
    pieces, start = [], 0
    while start < size:
        pieces.append(s[start : start + dice.choice((2, 3, 5, 8, 13, LONGEST_WORD))])
        start += len(pieces[-1])
    others = [dice.text(length, LOWERCASE.letters) for length in dice.ints(2 * count, 2, 12)]
    return s, list(dict.fromkeys(pieces[::-1] + others))[:count][::-1]


KATA = Kata(
    number=139,
    title="Word Break",
    difficulty="medium",
    pattern="dynamic programming",
    statement="""
        Decide whether s can be cut into one or more pieces so that every piece is a word
        of wordDict. The pieces stay in order, do not overlap and leave nothing over.

        A word may be used many times, or not at all.
    """,
    entry=Method(
        "wordBreak",
        s=Text(1, 300),
        wordDict=List(WORD, 1, 1000, distinct=True),
        returns=Bool(),
    ),
    examples=[
        Case("tictactic", ["tac", "toe", "tic"], gives=True, why="tic, tac and tic again."),
        Case("seashore", ["seas", "sea", "shore"], gives=True, why="sea and shore."),
        Case("teapot", ["teap", "pot"], gives=False, why="The words would have to share the p."),
    ],
    cases=[
        Case("z", ["z"], gives=True, why="one letter that is a word"),
        Case("z", ["y"], gives=False, why="one letter that is no word"),
        Case("ab", ["abc"], gives=False, why="s is only the start of a word"),
        Case("aba", ["ab"], gives=False, why="s ends part way through a word"),
        Case("abc", ["bc"], gives=False, why="only the first letter is left over"),
        Case("abcd", ["a", "abc", "b", "cd"], gives=True, why="the longest first word misleads"),
        Case("abcd", ["a", "ab", "cd"], gives=True, why="the shortest first word misleads"),
        Case(
            "abcde",
            ["a", "ab", "abc", "cde"],
            gives=True,
            why="neither the longest nor the shortest first word works",
        ),
        Case("acbd", ["cb", "ad"], gives=False, why="one word sits inside another"),
        Case("aaaaaaa", ["aaaaa", "aa"], gives=True, why="words of one letter repeated"),
        Case("aaaaaaa", ["aaaaa", "aaa"], gives=False, why="the lengths cannot add up"),
        Case("ab" * 20, ["ab" * 10], gives=True, why="the longest legal word, twice"),
        Case("q" * 300, ["q"], gives=True, why="the most pieces there can be"),
        Case("q" * 299 + "r", ["q"], gives=False, why="only the very last letter is left over"),
    ],
    generate=nearly_a_sentence,
    max_random_size=20,
    worst=[
        Worst("a long string with countless false starts", blocked_midway, 200),
        Worst("a long run of one letter", odd_from_evens, 150),
        Worst("the longest string", lambda d, n: from_many_words(d, n, 200), 300),
        Worst("the longest list of words", lambda d, n: from_many_words(d, n, 1000), 120),
    ],
    growth=Growth("the length of s", "n"),
    target="O(n · w · k) time and O(n) space, for n letters and w words of up to k letters",
    approaches=["brute_force", "reachable_cuts", "memoised", "trie"],
    techniques={
        "reachable_cuts": ["dynamic programming"],
        "memoised": ["dynamic programming"],
        "trie": ["dynamic programming", "tries"],
    },
    follow_ups=[
        FollowUp(
            "How would you return one way to cut it?",
            """When you mark a position as reached, note where its word started. Follow those
            notes back from the end of s, and reverse the words.""",
        ),
        FollowUp(
            "How would you return every way?",
            """Backtrack, and first work out from which positions the rest can be cut, so that
            no branch is a dead end. There can still be exponentially many ways to list.""",
        ),
        FollowUp(
            "What if there are a million words?",
            """Stop trying each word at each position. Put them in a set, and look up only the
            pieces up to the longest word's length. Or put them in a trie, where one walk from a
            position finds every word that starts there.""",
        ),
    ],
    related={
        "decode_ways": "counts the cuts, with the numbers 1 to 26 as the words",
        "coin_change": "reusable pieces that must make up a number",
        "implement_trie_prefix_tree": "the structure that tries every word at once",
    },
    ordinary="reachable_cuts",
    hints=Hints(
        signals="""
            Only a yes or a no is wanted, words may be used again, and s has at most 300
            letters. A word that fits at the front may leave a rest that cannot be cut,
            whether it is the longest or the shortest.
        """,
        brute_force="""
            Try each word that s starts with, and go on with the rest. With the words a, aa and
            aaa, a long run of a's before a stray b is cut in exponentially many ways, in vain.
        """,
        insight="""
            Once some words have brought you to a position, it no longer matters which words
            they were. All you need for each position is whether it can be reached. Working
            that out from left to right is dynamic programming.
        """,
        invariant="""
            When you come to position i, you know for every earlier position whether the
            letters before it can be cut into words. A yes never turns back into a no.
        """,
        outline="""
            position 0 is reached
            for each position that is reached, from left to right:
                for each word that s has at that position:
                    the position after that word is reached
            answer with whether the end of s is reached
        """,
        trap="""
            No rule of thumb picks the right word: the longest that fits can be a dead end, and
            so can the shortest. If you recurse, the failures are what you must remember.
        """,
    ),
)
