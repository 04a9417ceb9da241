from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import UPPERCASE, Dice, Text

MOST = 1000
WORD = Text(1, MOST, UPPERCASE)


def repeats_of_a_block(dice: Dice, size: int) -> Args:
    """Two runs of one block, of which one may then be spoiled a little."""
    letters = WORD.letters(dice)
    block = dice.text(dice.randint(1, min(5, 1 + size // 2)), letters)
    one, other = (block * dice.randint(1, size + 1) for _ in range(2))
    at = dice.choice((len(one) - 1, dice.randrange(len(one))))
    changed = one[:at] + dice.choice(letters + "Z") + one[at + 1 :]
    one = dice.choice((one, one, one, one, changed, changed, one[: at + 1], one[at:], one[::-1]))
    return (one, other) if dice.chance(0.5) else (other, one)


KATA = Kata(
    number=1071,
    title="Greatest Common Divisor of Strings",
    difficulty="easy",
    pattern="math",
    statement="""
        A block tiles a string if writing the block one or more times in a row gives exactly
        that string. So "HA" tiles "HA" and "HAHAHA", but not "HAH".

        Return the longest block that tiles both str1 and str2, or "" if there is none.
    """,
    entry=Method("gcdOfStrings", str1=WORD, str2=WORD, returns=Text()),
    examples=[
        Case("TICTICTIC", "TICTIC", gives="TIC", why="Three copies, and two."),
        Case("HAHA", "HAHAHAHA", gives="HAHA", why='"HA" tiles both too, but is shorter.'),
        Case("NONO", "NOON", gives="", why="They only start alike."),
    ],
    cases=[
        Case("A", "A", gives="A", why="one letter each"),
        Case("A", "Z", gives="", why="different letters"),
        Case("ABAB", "ABAB", gives="ABAB", why="equal strings"),
        Case("AB", "BA", gives="", why="the same letters in another order"),
        Case("ABA", "AB", gives="", why="a copy that is cut short"),
        Case("AAAAAA", "AAAA", gives="AA", why="neither the shortest block nor a whole string"),
        Case("AAAAA", "AAA", gives="A", why="lengths with no common factor"),
        Case("AAAB", "AA", gives="", why="only the last letter of str1 differs"),
        Case("AA", "AAAB", gives="", why="only the last letter of str2 differs"),
        Case("ABBAAB", "ABAB", gives="", why="only the middle differs"),
        Case("AABAAB", "AAB", gives="AAB", why="a letter repeats within the block"),
    ],
    generate=repeats_of_a_block,
    worst=[
        Worst("long strings of nearly one length", lambda d, n: ("A" * n, "A" * (n - 1)), MOST),
        Worst("a late difference", lambda d, n: ("Z" * (n // 2), "Z" * (n - 1) + "Y"), MOST),
        Worst(
            "two long runs of a long block",
            lambda d, n: tuple(("A" * (n // 5 - 1) + "B") * copies for copies in (3, 5)),
            MOST,
        ),
    ],
    growth=Growth("the length of str1", "n"),
    target="O(m + n) time and O(m + n) space, for strings of lengths m and n",
    approaches=["every_prefix", "euclid_on_strings", "gcd_of_lengths"],
    techniques={
        "every_prefix": ["arrays and strings"],
        "euclid_on_strings": ["math"],
        "gcd_of_lengths": ["math"],
    },
    follow_ups=[
        FollowUp(
            "Why is there a common block exactly when str1 + str2 == str2 + str1?",
            """With a common block, both sides are the same number of copies of it. The other way
            round, the equation says that the shorter string starts the longer. Cut it off, and
            the equation holds for what is left. Repeat until the two are equal: that string
            tiles both.""",
        ),
        FollowUp(
            "Can you use O(1) space, apart from the answer?",
            """Let g be the gcd of the lengths. Check that the letter at each index i of either
            string equals str1[i % g]. Nothing needs to be joined or repeated.""",
        ),
        FollowUp(
            "What is the shortest string that both of them tile?",
            """If they have a common block, repeat it up to the least common multiple of the two
            lengths, m * n // gcd(m, n). If not, there is no such string.""",
        ),
    ],
    related={
        "longest_common_prefix": "a shared start, which need not repeat",
        "word_break": "tiling a string with several different blocks",
    },
    ordinary="gcd_of_lengths",
    hints=Hints(
        signals="""
            A block must fit into each string a whole number of times, and both strings start
            with it. Ask what that says about its length, before you look at any letters.
        """,
        brute_force="""
            Try each prefix of the shorter string, from the longest down, and repeat it to see
            if it makes both. That passes. But only one length ever needs to be tried.
        """,
        insight="""
            The length of any common block divides both lengths, and so divides their greatest
            common divisor. If such a block exists, copies of it make a block of exactly that
            greatest length, which tiles both too.
        """,
        invariant="""
            Strings that are made of one block give the same text whichever is written first,
            and no other strings do. So the letters decide whether there is an answer, and the
            lengths decide how long it is.
        """,
        outline="""
            if str1 followed by str2 differs from str2 followed by str1:
                return ""
            length = the greatest common divisor of the two lengths
            return that many letters from the start of str1
        """,
        trap="""
            Starting alike is not enough: one wrong letter at the very end leaves no block at
            all. And the smallest block that repeats is not always the longest that tiles both.
        """,
    ),
)
