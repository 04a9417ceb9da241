from harness.generators.anagrams import scrambled
from harness.generators.hidden_anagrams import word_and_text
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import LOWERCASE, Bool, Dice, Text

MOST = 10**4
TEXT = Text(1, MOST)


def absent(dice: Dice, size: int) -> Args:
    return dice.text(1 + size // 5, LOWERCASE.letters), dice.text(size, LOWERCASE.letters)


def at_the_end(dice: Dice, size: int) -> Args:
    text = dice.text(size, LOWERCASE.letters)
    return scrambled(dice, text[size // 100 :]), text


def one_letter_short(dice: Dice, size: int) -> Args:
    return "a" * (size // 40) + "bb", (("a" * (size // 40 + 1) + "b") * 40)[:size]


KATA = Kata(
    number=567,
    title="Permutation in String",
    difficulty="medium",
    pattern="sliding window",
    statement="""
        Return True if some unbroken stretch of s2 has exactly the letters of s1, each as many
        times as s1 has it, in any order. Otherwise return False.
    """,
    entry=Method("checkInclusion", s1=TEXT, s2=TEXT, returns=Bool()),
    examples=[
        Case("tea", "greater", gives=True, why='"eat" has the letters of "tea".'),
        Case("loop", "polls", gives=False, why='"poll" has one o too few.'),
        Case("on", "own", gives=False, why="The letters must be next to each other."),
    ],
    cases=[
        Case("z", "z", gives=True, why="one letter"),
        Case("abc", "ba", gives=False, why="s1 is the longer"),
        Case("ab", "baxx", gives=True, why="only the first stretch fits"),
        Case("az", "xxza", gives=True, why="only the last stretch fits"),
        Case("abc", "bbac", gives=True, why="it starts inside a failed attempt"),
        Case("abc", "xbcax", gives=True, why="neither s1 nor its reverse"),
        Case("ad", "bc", gives=False, why="the letter codes have the same sum"),
        Case("aab", "abb", gives=False, why="the same letters in other amounts"),
        Case(LOWERCASE.letters, "q" + LOWERCASE.letters[::-1], gives=True, why="every letter"),
    ],
    generate=lambda dice, size: word_and_text(dice, size, pieces=2),
    worst=[
        Worst("a long word that is nowhere in a long text", absent, MOST // 2),
        Worst("a word nearly as long as the text", at_the_end, MOST),
        Worst("a text that is always one letter off", one_letter_short, MOST // 2),
    ],
    growth=Growth("the length of s2", "n"),
    target="O(m + n) time and O(1) space, for m letters in s1 and n in s2",
    approaches=["brute_force", "sorted_windows", "window_counts", "mismatch_count"],
    techniques={
        "sorted_windows": ["sorting"],
        "window_counts": ["sliding window"],
        "mismatch_count": ["sliding window"],
    },
    ordinary="window_counts",
    follow_ups=[
        FollowUp(
            "What if the alphabet is huge, such as all of Unicode?",
            """Keep the counts in a dictionary, and keep one number for how many letters have the
            wrong count. A step changes two counts, so it takes O(1) time whatever the alphabet.""",
        ),
        FollowUp(
            "What if s2 arrives as a stream, too long to store?",
            """Keep only its last len(s1) letters in a queue, so that you know which one leaves.
            The counts are updated just as before.""",
        ),
    ],
    related={
        "valid_anagram": "the test that each stretch must pass",
        "find_all_anagrams_in_a_string": "asks for every such stretch",
        "minimum_window_substring": "other letters may come in between",
    },
    hints=Hints(
        signals="""
            The order of the letters does not matter, and you know exactly how long the stretch
            must be. What is the least that you need to know about a stretch to judge it?
        """,
        brute_force="""
            Searching s2 for each ordering of s1 is hopeless: 12 different letters have 479
            million. Sorting each stretch works, but starts from nothing every time.
        """,
        insight="""
            A stretch fits when its 26 letter counts equal those of s1. Moving it one place on
            changes only two counts: one letter comes in, and one goes out.
        """,
        invariant="""
            At each comparison, your counts are those of the last len(s1) letters read from s2,
            or of all of them if there are fewer so far.
        """,
        outline="""
            count the letters of s1
            for each letter of s2:
                count it in
                count out the letter len(s1) places back, if there is one
                if the two sets of counts are equal: answer True
            answer False
        """,
        trap="""
            Compare the first stretch and the last one too, and allow for s1 being the longer. In
            a plain dict, a key with a count of 0 is not the same as no key.
        """,
    ),
)
