import re

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import DIGITS, LOWERCASE, Alphabet, Dice, Text, Truthy

MAX_WORD_LENGTH = 20
MAX_ABBR_LENGTH = 10
MAX_NUMBER = 2**31 - 1
WORD = Text(1, MAX_WORD_LENGTH, LOWERCASE)
CHARACTERS = Alphabet("lowercase English letters and digits", LOWERCASE.letters + DIGITS.letters)


def numbers_fit(word: str, abbr: str) -> bool:
    return all(int(number) <= MAX_NUMBER for number in re.findall("[0-9]+", abbr))


def nearly_abbreviated(dice: Dice, size: int) -> Args:
    """A word and its abbreviation, built together. Often one of them is then changed a little."""
    letters = WORD.letters(dice)
    word = abbr = ""
    for _ in range(dice.randint(1, min(size + 1, 8))):
        room = MAX_WORD_LENGTH - len(word)
        if room and not abbr[-1:].isdigit() and dice.chance(0.5):
            count = dice.randint(1, min(room, dice.choice((3, 3 * size))))
            word, abbr = word + dice.text(count, letters), abbr + str(count)
        elif room:
            letter = dice.choice(letters)
            word, abbr = word + letter, abbr + letter
    if dice.chance(0.4):
        at = dice.randint(0, len(abbr))
        abbr = abbr[:at] + dice.choice("0012" + letters[:3]) + abbr[at + dice.randint(0, 1) :]
    elif dice.chance(0.3):
        word = dice.choice((word[:-1] or "a", word + dice.choice(letters)))
    return word[:MAX_WORD_LENGTH], abbr[:MAX_ABBR_LENGTH]


def middle_left_out(dice: Dice, size: int) -> Args:
    word, kept = dice.text(size, LOWERCASE.letters), size // 5
    return word, f"{word[:kept]}{size - 2 * kept}{word[size - kept :]}"


KATA = Kata(
    number=408,
    title="Valid Word Abbreviation",
    difficulty="easy",
    pattern="two pointers",
    statement="""
        To abbreviate a word, replace any number of its stretches of letters by their lengths.
        A stretch has at least one letter, no two stretches touch or overlap, and a length is
        written with no zeros in front. So "garden" can become "g4n", "2r2n" or "6", or stay
        as it is.

        Return whether abbr is an abbreviation of word.
    """,
    entry=Method(
        "validWordAbbreviation",
        word=WORD,
        abbr=Text(1, MAX_ABBR_LENGTH, CHARACTERS),
        returns=Truthy(),
    ),
    rules=[Rule("no number in abbr is above 2^31 - 1", numbers_fit)],
    examples=[
        Case("lighthouse", "l4h3e", gives=True, why="4 stands for ight, and 3 for ous."),
        Case("thunderstorms", "t11s", gives=True, why="11 is one number, not two."),
        Case("melon", "m2n", gives=False, why="Three letters lie between m and n."),
        Case("melon", "m03n", gives=False, why="A number may not start with 0."),
    ],
    cases=[
        Case("a", "a", gives=True, why="nothing is left out"),
        Case("a", "1", gives=True, why="everything is left out"),
        Case("a", "b", gives=False, why="another letter"),
        Case("a", "2", gives=False, why="a number that runs past the end"),
        Case("a", "0", gives=False, why="only a zero"),
        Case("a", "01", gives=False, why="a zero in front"),
        Case("a", "a0", gives=False, why="a zero at the end"),
        Case("ab", "a0b", gives=False, why="a zero between letters"),
        Case("ab", "2b", gives=False, why="a letter after the word is used up"),
        Case("ab", "ab1", gives=False, why="a number after the word is used up"),
        Case("ab", "1", gives=False, why="the abbreviation ends too soon"),
        Case("ab", "11", gives=False, why="digits side by side"),
        Case("abcdefghijk", "a10", gives=True, why="a number that ends in zero"),
        Case("abcdefghijk", "9jk", gives=True, why="the largest digit"),
        Case("z" * MAX_WORD_LENGTH, "20", gives=True, why="the longest word, all left out"),
        Case("abcdefghij", "a1c1e1g1i1", gives=True, why="the longest abbreviation"),
        Case("abc", "a9999999", gives=False, why="a number far larger than the word"),
    ],
    generate=nearly_abbreviated,
    worst=[Worst("a long word with its middle left out", middle_left_out, MAX_WORD_LENGTH)],
    growth=Growth("the length of word", "n", beyond=20_000),
    target="O(m) time and O(1) space, for m characters in abbr",
    approaches=["expand_with_blanks", "two_pointers"],
    ordinary="two_pointers",
    techniques={"expand_with_blanks": ["arrays and strings"], "two_pointers": ["two pointers"]},
    follow_ups=[
        FollowUp(
            "How many abbreviations has a word of n letters?",
            """There are 2^n. Each letter is kept or left out, and every run of letters that
            are left out becomes one number.""",
        ),
        FollowUp(
            "What if numbers may touch, so that 12 could be 1 and then 2?",
            """Then each run of digits can be cut in several ways. Try each cut, and remember
            the pairs of positions in word and abbr that have failed.""",
        ),
        FollowUp(
            "Why not expand the numbers into blanks, and compare?",
            """Ten characters can ask for two billion blanks. If you do expand, check each
            number against the length of the word first.""",
        ),
    ],
    related={
        "string_compression": "writes counts in place of letters",
        "valid_palindrome": "another walk that skips characters",
        "decode_string": "numbers of several digits among letters",
    },
    hints=Hints(
        signals="""
            A letter of abbr accounts for one letter of word, and a number for many. So the
            two strings are used up at different speeds. What must be true when one of them
            ends?
        """,
        brute_force="""
            Write abbr out in full, with a blank for each letter that is left out, and compare
            it with word. But a short number can ask for a billion blanks that nobody will
            read.
        """,
        insight="""
            Use two pointers, one in each string. A letter must match, and moves both by one.
            A number is read to its last digit, and moves the pointer in word by that much.
        """,
        invariant="""
            The part of abbr that you have read stands for exactly the letters before the
            pointer in word, unless that pointer has run past the end.
        """,
        outline="""
            while neither string is used up:
                if abbr has a letter: it must match; move both on
                if it has a 0 here: answer no
                if it has another digit: read the whole number, and skip that far
            answer whether both pointers are exactly at their ends
        """,
        trap="""
            A 0 is wrong at the start of a number, but fine in 10. And a number can jump past
            the end of word, which is not the same as reaching it.
        """,
    ),
)
