from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import PRINTABLE, Bool, Dice, Text

MAX_LENGTH = 5 * 10**4
# Narrower than all of ASCII: control characters add nothing, and cannot be read in a failure.
TEXT = Text(1, MAX_LENGTH, PRINTABLE)


def renamed(dice: Dice, text: str, letters: str) -> str:
    return text.translate(str.maketrans(letters, "".join(dice.shuffled(list(letters)))))


def nearly_renamed(dice: Dice, size: int) -> Args:
    """One text is the other renamed, often with one change, one swap or two characters merged."""
    letters = "".join(dict.fromkeys(TEXT.letters(dice) + dice.text(2, PRINTABLE.letters)))
    s = dice.text(dice.randint(1 + size // 2, size + 1), letters)
    t = list(renamed(dice, s, dice.choice((letters, PRINTABLE.letters))))
    i, j = dice.ints(2, 0, len(t) - 1)
    change = dice.choice(("none", "none", "replace", "swap", "merge"))
    if change == "replace":
        t[i] = dice.choice(t[j] + dice.choice(letters))
    elif change == "swap":
        t[i], t[j] = t[j], t[i]
    elif change == "merge":
        t = [t[j] if character == t[i] else character for character in t]
    return tuple(dice.shuffled([s, "".join(t)]))


def long_match(dice: Dice, size: int) -> Args:
    s = dice.text(size, PRINTABLE.letters)
    return s, renamed(dice, s, PRINTABLE.letters)


def late_clash(dice: Dice, size: int) -> Args:
    s, t = long_match(dice, size - 1)
    return s + s[0], t + ("a" if t[0] != "a" else "b")


KATA = Kata(
    number=205,
    title="Isomorphic Strings",
    difficulty="easy",
    pattern="hashing",
    statement="""
        The strings s and t have the same length. Return whether you can turn s into t by
        renaming its characters, all at once.

        Every copy of a character must get the same new name, and different characters must
        get different names. A character may keep its name.
    """,
    entry=Method("isIsomorphic", s=TEXT, t=TEXT, returns=Bool()),
    rules=[Rule("len(t) == len(s)", lambda s, t: len(s) == len(t))],
    examples=[
        Case("noon", "deed", gives=True, why="n becomes d, and o becomes e."),
        Case("seen", "send", gives=False, why="e would have to become both e and n."),
        Case("cart", "toot", gives=False, why="a and r would both become o."),
    ],
    cases=[
        Case("a", "a", gives=True, why="a character stays itself"),
        Case("a", "~", gives=True, why="one character"),
        Case("ab", "ba", gives=True, why="two characters trade places"),
        Case("abc", "bcd", gives=True, why="each character becomes the next"),
        Case("ab", "aa", gives=False, why="only t repeats"),
        Case("aa", "ab", gives=False, why="only s repeats"),
        Case("aA", "bb", gives=False, why="the two cases of a letter"),
        Case("abab", "cddc", gives=False, why="the same counts in another layout"),
        Case("aba", "cdd", gives=False, why="the same number of different characters"),
        Case(" 0 1", "1 10", gives=True, why="spaces and digits"),
        Case("abcdefghijkba", "abcdefghijkbk", gives=False, why="a clash after eleven characters"),
        Case(
            "abcdefghijkbak",
            "abcdefghijkkba",
            gives=False,
            why="first positions of 1, 0 and 10, or of 10, 1 and 0",
        ),
    ],
    generate=nearly_renamed,
    worst=[
        Worst("two long texts with many different characters", long_match, MAX_LENGTH),
        Worst("two long texts that agree for a long way", late_clash, MAX_LENGTH),
    ],
    growth=Growth("the length of s", "n"),
    target="O(n) time and O(k) space, for n characters of k different kinds",
    approaches=["brute_force", "two_maps", "count_the_pairs"],
    ordinary="two_maps",
    techniques={"two_maps": ["hashing"], "count_the_pairs": ["hashing"]},
    follow_ups=[
        FollowUp(
            "How would you group many strings that are isomorphic to each other?",
            """Replace each character by the index at which it first occurs, and use the tuple
            of those as a key. Do not glue the numbers together, as 1, 0 and 10 would then
            look alike.""",
        ),
        FollowUp(
            "What if t is a list of words, one for each character?",
            """Check that the lengths agree, and use the same two maps. Nothing depends on the
            items being characters.""",
        ),
        FollowUp(
            "Can you do with one map?",
            """Keep the map from s to t, and check at the end that its values are all
            different. A set of the names that are taken finds a clash sooner.""",
        ),
    ],
    related={
        "valid_anagram": "the characters stay, and their places change",
        "group_shifted_strings": "a renaming that moves every letter equally far",
    },
    hints=Hints(
        signals="""
            The first time that a character appears, its new name is settled for good. What
            must you remember to tell whether a later position contradicts that?
        """,
        brute_force="""
            For every two positions, check that s has equal characters there exactly when t
            does. With 50,000 characters, that is over a billion pairs.
        """,
        insight="""
            Keep a dict from each character of s to its partner in t, and another from t to s.
            A position is fine if it agrees with both.
        """,
        invariant="""
            The two dicts are each other's reverse, and they turn the part of s read so far
            into the same part of t.
        """,
        outline="""
            start with two empty dicts
            for each pair of characters a and b at the same position:
                if a already has a partner other than b, answer no
                if b already has a partner other than a, answer no
                record them as partners, both ways
            answer yes
        """,
        trap="""
            One direction is not enough: try ab and cc. And keep the directions apart, since
            the a of s has nothing to do with the a of t.
        """,
    ),
)
