from string import punctuation

from harness.problem import Args, Case, Growth, Hints, Kata, Method, Worst
from harness.shapes import ALPHANUMERIC, PRINTABLE, Bool, Dice, Text

MOST = 2 * 10**5
KEPT = ALPHANUMERIC.letters
IGNORED = " " + punctuation
# The neighbours of the digits and the letters in ASCII, and what \w lets through.
AWKWARD = "/:@[`{_"


def mirrored_or_nearly(dice: Dice, size: int) -> Args:
    """A palindrome, changed in one place half of the time, in mixed case and with marks added."""
    letters = dice.choice(("ab", "abc", "a1", "012", "az09", dice.text(3, KEPT), KEPT))
    half = dice.text(dice.randint(1, 1 + size // 2), letters)
    core = list(half + dice.text(dice.randint(0, 1), letters) + half[::-1])
    if dice.chance(0.6):
        at = dice.randrange(len(core))
        core[at : at + dice.randint(0, 1)] = dice.choice(letters.replace(core[at], "") or KEPT)
    if dice.chance(0.6):
        core = [dice.choice((letter, letter.swapcase())) for letter in core]
    marks = dice.choice((" ", " ,.", AWKWARD, IGNORED))
    for _ in range(dice.randint(0, 1 + size // 2)):
        core.insert(dice.randint(0, len(core)), dice.choice(marks))
    return ("".join(core),)


def long_palindrome(dice: Dice, size: int) -> Args:
    half = dice.text(size // 2, KEPT)
    return (half + "0" * (size % 2) + half[::-1].swapcase(),)


def wrong_in_the_middle(dice: Dice, size: int) -> Args:
    half = dice.text(size // 2 - 1, KEPT + " ,.")
    return (half + "xy" + half[::-1],)


def mostly_marks(dice: Dice, size: int) -> Args:
    marks = dice.text(size - 2, IGNORED)
    return (marks[: size // 3] + "Q" + marks[size // 3 :] + "q",)


KATA = Kata(
    number=125,
    title="Valid Palindrome",
    difficulty="easy",
    pattern="two pointers",
    statement="""
        Look only at the letters and digits of s, and take a capital to be the same as its
        small letter. Return True if they come in the same order from the right as from the
        left, and False if not.

        If s has no letter or digit at all, the answer is True.
    """,
    entry=Method("isPalindrome", s=Text(1, MOST, PRINTABLE), returns=Bool()),
    examples=[
        Case("Top spot!", gives=True, why="What counts is topspot."),
        Case("1 level, 2", gives=False, why="Digits count, and 1level2 is not 2level1."),
        Case("?!", gives=True, why="Nothing is left to compare."),
    ],
    cases=[
        Case("a", gives=True, why="one letter"),
        Case("_", gives=True, why="one mark"),
        Case("   ", gives=True, why="only spaces"),
        Case("-, .", gives=True, why="only marks, and no two alike"),
        Case("a.", gives=True, why="a mark at the end"),
        Case(".,a", gives=True, why="two marks at the start"),
        Case("a_", gives=True, why="an underscore is no letter"),
        Case("1Q", gives=False, why="a digit and a letter whose codes are 32 apart"),
        Case("Y9", gives=False, why="a letter and a digit whose codes are 32 apart"),
        Case("a1", gives=False, why="the first letter and the digit 1"),
        Case("010", gives=True, why="a leading zero"),
        Case("abca", gives=False, why="only the middle pair differs"),
        Case("ab,ab", gives=False, why="equal halves that are not mirrored"),
        Case("x" + IGNORED + "yx", gives=True, why="every mark, on the left"),
        Case("xy" + IGNORED + "x", gives=True, why="every mark, on the right"),
        Case(KEPT + KEPT[::-1].swapcase(), gives=True, why="every letter and digit"),
        *(
            Case(kept + other, gives=False, why="every letter and digit counts")
            for kept, other in zip(KEPT, KEPT[1:] + KEPT[0])
        ),
    ],
    generate=mirrored_or_nearly,
    worst=[
        Worst("a long palindrome of letters and digits", long_palindrome, MOST),
        Worst("a long text that is nearly a palindrome", wrong_in_the_middle, MOST),
        Worst("a long text that is nearly all punctuation", mostly_marks, MOST // 2),
    ],
    growth=Growth("the length of s", "n"),
    ordinary="two_pointers",
    hints=Hints(
        signals="""
            The first character that counts must match the last, the second the one before the
            last, and so on. Pairs that close in from both ends call for two pointers.
        """,
        brute_force="""
            Copy the letters and digits in lower case, and compare the copy with its reverse.
            That is right, and can be O(n), but it holds the whole text a second time.
        """,
        insight="""
            The marks need not be removed, only stepped over. Each side can do that at its own
            pace, so the two need not be equally far from their ends.
        """,
        invariant="""
            The letters and digits before the left pointer mirror those after the right one.
        """,
        outline="""
            put a pointer on each end
            while they have not met:
                if the left one is on a mark, step it inward
                else if the right one is on a mark, step it inward
                else if the two differ in lower case, answer False
                else step both inward
            answer True
        """,
        trap="""
            Marks can come several in a row, or fill all of s, so a loop that skips them can
            run off the end. Digits count, and an underscore does not.
        """,
    ),
)
