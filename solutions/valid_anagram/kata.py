from harness.generators.anagrams import near_anagram, packed_twins, scrambled
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import LOWERCASE, Bool, Dice, Text

MOST = 5 * 10**4
WORD = Text(1, MOST, LOWERCASE)


def anagram_or_nearly(dice: Dice, size: int) -> Args:
    word = WORD.random(dice, size)
    vary = scrambled if dice.chance(0.4) else near_anagram
    return tuple(dice.shuffled([word, vary(dice, word)]))


def opposite_orders(dice: Dice, size: int) -> Args:
    word = "".join(sorted(dice.text(size, LOWERCASE.letters)))
    return word, word[::-1]


def last_letter_differs(dice: Dice, size: int) -> Args:
    word = dice.text(size - 1, LOWERCASE.letters)
    return word + "y", word[::-1] + "z"


def counts_far_apart(dice: Dice, size: int) -> Args:
    """The counts differ by a power of two, which a narrow counter cannot see."""
    moved = 2 ** (size.bit_length() - 1)
    shared = dice.text(size - moved, "ab")
    return shared + "a" * moved, shared + "b" * moved


KATA = Kata(
    number=242,
    title="Valid Anagram",
    difficulty="easy",
    pattern="hashing",
    statement="""
        Return True if the letters of s can be put in an order that spells t, with none left
        over and none used twice. Otherwise return False. Keeping the order as it is counts
        too.
    """,
    entry=Method("isAnagram", s=WORD, t=WORD, returns=Bool()),
    examples=[
        Case("resets", "steers", gives=True, why="Each has two e, two s, one r and one t."),
        Case("deed", "dded", gives=False, why="t needs three d, and s has two."),
        Case("stop", "pot", gives=False, why="The letter s is left over."),
    ],
    cases=[
        Case("z", "z", gives=True, why="one letter"),
        Case("a", "z", gives=False, why="both ends of the alphabet"),
        Case("a", "aa", gives=False, why="t is longer"),
        Case("aa", "a", gives=False, why="s is longer"),
        Case("ab", "abz", gives=False, why="t has a letter that s lacks"),
        Case("aa", "zz", gives=False, why="letters that cancel out in pairs"),
        Case("aab", "abb", gives=False, why="the same counts, for different letters"),
        Case("ad", "bc", gives=False, why="codes with the same sum"),
        Case("cx", "ln", gives=False, why="codes with the same product"),
        Case("aehl", "bcjk", gives=False, why="equal sums of codes, of squares and of cubes"),
        Case("aac", "bbb", gives=False, why="the same average letter"),
        Case("aabcc", "abbbc", gives=False, why="the same letters, length and sum of codes"),
        Case("a" + "b" * 11, "a" * 11 + "b", gives=False, why="counts of 1 and 11, or 11 and 1"),
        Case(LOWERCASE.letters, LOWERCASE.letters[::-1], gives=True, why="every letter"),
        # An answer is one bool, so each base needs a case of its own.
        *(
            Case(s, t, gives=False, why="counts that could be packed into the same number")
            for s, t in packed_twins(MOST)
        ),
    ],
    generate=anagram_or_nearly,
    worst=[
        Worst("two long words in opposite orders", opposite_orders, MOST),
        Worst("two long words that are one letter apart", last_letter_differs, MOST),
        Worst("two long words with the same letters in other amounts", counts_far_apart, MOST),
        Worst("one letter, thousands of times", lambda d, n: ("z" * n, "z" * n), MOST),
    ],
    growth=Growth("the length of each word", "n"),
    target="O(n) time and O(1) space, for words of n letters",
    approaches=["brute_force", "sorted_letters", "letter_balance"],
    techniques={"sorted_letters": ["sorting"], "letter_balance": ["hashing"]},
    follow_ups=[
        FollowUp(
            "What if the words may hold any Unicode character?",
            """Count in a dict, and not in a list of 26. Space becomes O(d), for d different
            characters. Normalise both words first, as an accented letter can be written as one
            code point or as two.""",
        ),
        FollowUp(
            "Can you answer False any sooner?",
            """Compare the lengths first. If they are equal, count s, and stop as soon as a
            letter of t takes its count below zero. If none does, nothing can be left over.""",
        ),
        FollowUp(
            "How would you find every anagram of a word inside a long text?",
            """Slide a window of the word's length along the text. At each step, count the
            letter that enters and uncount the one that leaves, then compare the 26 counts. That
            is O(n) for a text of n letters.""",
        ),
    ],
    related={
        "group_anagrams": "the same test, among many words at once",
        "minimum_window_substring": "letter counts, kept up to date as a stretch moves",
    },
    ordinary="letter_balance",
    hints=Hints(
        signals="""
            The order of the letters does not matter, but repeats do. The words can be
            50,000 letters long, yet there are only 26 different letters.
        """,
        brute_force="""
            For each letter of s, find it in t and cross it out. Each search can run through
            most of t: over a billion steps for words of 50,000 letters.
        """,
        insight="""
            It never matters which e of t is matched with which e of s. It matters only that
            both words have equally many. So count each letter, in a dict or a list of 26.
            This is hashing, with the letter as the key.
        """,
        invariant="""
            Each letter has a balance: how often it has occurred in s so far, minus how often in
            t.
        """,
        outline="""
            for each letter of s: add one to its balance
            for each letter of t: take one from its balance
            answer whether every balance is zero
        """,
        trap="""
            Finding every letter of one word in the other is only half of the test. Try "stop"
            and "pot", both ways round.
        """,
    ),
)
