from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import LOWERCASE, Dice, List, Text, Unordered

MAX_STRINGS = 200
MAX_LENGTH = 50
ALPHABET = LOWERCASE.letters
WORD = Text(1, MAX_LENGTH, LOWERCASE)


def shifted(word: str, by: int) -> str:
    return word.translate(str.maketrans(ALPHABET, ALPHABET[by:] + ALPHABET[:by]))


def related_words(dice: Dice, size: int) -> Args:
    """Each word is new, a shift of an earlier one, or nearly that."""
    words = [WORD.random(dice, 2 + size // 2)]
    for _ in range(dice.randint(size // 2, size)):
        word = dice.choice(words)
        at = dice.randrange(len(word))
        near = (word[::-1], word[:at] + shifted(word[at:], 1), WORD.random(dice, 2 + size // 2))
        words.append(shifted(word if dice.chance(0.5) else dice.choice(near), dice.randrange(26)))
    return (dice.shuffled(words),)


def long_words(dice: Dice, size: int) -> Args:
    """They differ only near the end, once their shifts are undone."""
    stem = dice.text(MAX_LENGTH - 2, ALPHABET)
    return ([shifted(stem + dice.text(2, ALPHABET), dice.randrange(26)) for _ in range(size)],)


KATA = Kata(
    number=249,
    title="Group Shifted Strings",
    difficulty="medium",
    pattern="hashing",
    statement="""
        To shift a string, replace each of its letters by the next one in the alphabet, with z
        going round to a. So "fez" becomes "gfa".

        Split strings into groups, so that two share a group exactly when some number of
        shifts, perhaps none, turns one into the other. A string that occurs several times
        occurs as many times in its group. Return the groups in any order, with the strings of
        each in any order.
    """,
    entry=Method(
        "groupStrings", strings=List(WORD, 1, MAX_STRINGS), returns=Unordered(Unordered(Text()))
    ),
    examples=[
        Case(
            ["add", "cat", "bee", "ecv", "dad"],
            gives=[["add", "bee"], ["cat", "ecv"], ["dad"]],
            why="One shift turns add into bee, and two turn cat into ecv.",
        ),
        Case(
            ["yz", "q", "za", "m", "yz"],
            gives=[["yz", "za", "yz"], ["q", "m"]],
            why="The z of yz goes round to a. Both copies of yz are kept.",
        ),
    ],
    cases=[
        Case(["z"], gives=[["z"]], why="one string"),
        Case(["a", "a"], gives=[["a", "a"]], why="two equal strings"),
        Case(["a", "aa", "aaa", "bb"], why="runs of one letter"),
        Case(["ac", "zb"], gives=[["ac", "zb"]], why="only one of them goes round the end"),
        Case(["ab", "ba"], gives=[["ab"], ["ba"]], why="a step up and a step down"),
        Case(["aa", "az"], gives=[["aa"], ["az"]], why="steps of 0 and 25"),
        Case(["an", "na"], gives=[["an", "na"]], why="half way round"),
        Case(["abm", "alm"], why="steps of 1 and 11, or of 11 and 1"),
        Case(["abn", "aln"], why="steps of 1 and 12, or of 11 and 2"),
        Case(["abx", "amd"], why="distances from the start of 1 and 23, or of 12 and 3"),
        Case(["abc", "al", "am"], why="two small steps, or one large one"),
        Case(
            [a + b for a in "az" for b in ALPHABET],
            why="every step, from both ends of the alphabet",
        ),
    ],
    generate=related_words,
    max_random_size=20,
    worst=[Worst("many long strings that are much alike", long_words, MAX_STRINGS)],
    growth=Growth("the number of strings", "n", beyond=2000),
    target="O(n k) time and O(n k) space, for n strings of up to k letters",
    approaches=["brute_force", "shift_to_a", "steps_as_key"],
    ordinary="steps_as_key",
    techniques={"shift_to_a": ["hashing"], "steps_as_key": ["hashing"]},
    follow_ups=[
        FollowUp(
            "What changes in a language where % can give a negative result?",
            """Add 26 to the difference before you take the remainder. Python's % already
            gives 0 to 25 here.""",
        ),
        FollowUp(
            "Could the key be a string?",
            """Yes, if it has only one reading. Turn each step into a letter, or put a
            separator between the numbers. Digits alone confuse 1, 12 with 11, 2.""",
        ),
        FollowUp(
            "What if any renaming of the letters is allowed?",
            """The steps no longer survive, but the layout of the repeats does. Use the index
            at which each letter first occurs, as a tuple.""",
        ),
    ],
    related={
        "group_anagrams": "the same grouping, with another key",
        "isomorphic_strings": "any renaming, for just two strings",
    },
    hints=Hints(
        signals="""
            You must gather strings that are alike in some way. A shift changes every letter,
            but what about the string stays the same?
        """,
        brute_force="""
            Test each string against one member of every group so far, by trying all 26
            shifts. When few belong together, that is a test for every pair.
        """,
        insight="""
            A shift keeps the distance from each letter to the next, counted forwards round
            the alphabet. So those distances can be the key of a dict, and no two strings need
            be compared.
        """,
        invariant="""
            Two strings have the same key exactly when one is a shift of the other, and each
            string so far is in the list under its key.
        """,
        outline="""
            start with an empty dict from key to list of strings
            for each string:
                key = the tuple of (next letter − this letter) modulo 26
                add the string to the list under that key
            answer with the lists
        """,
        trap="""
            From z to a is one step, not -25. And steps glued into text without a separator
            confuse 1, 12 with 11, 2.
        """,
    ),
)
