from string import punctuation

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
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
    target="O(n) time and O(1) space, for n characters",
    approaches=["cleaned_copy", "two_pointers"],
    techniques={"cleaned_copy": ["arrays and strings"], "two_pointers": ["two pointers"]},
    follow_ups=[
        FollowUp(
            "What if you may delete one character?",
            """Close in from both ends as before. At the first mismatch, one of those two
            characters must go. Test what is left without the left one, and then without the
            right one. That is still O(n) time.""",
        ),
        FollowUp(
            "How would you do it without isalnum and lower?",
            """Compare characters with the ranges 'a' to 'z', 'A' to 'Z' and '0' to '9'. To
            lower a capital, add 32 to its code. Do that only for capitals: '1' and 'Q' are 32
            apart too.""",
        ),
        FollowUp(
            "What if the characters are in a singly linked list?",
            """You cannot step backward. So find the middle with a slow and a fast pointer,
            reverse the second half, and walk the two halves together. That takes O(n) time and
            O(1) space.""",
        ),
    ],
    related={
        "longest_palindromic_substring": "the same comparison, from the middle outward",
        "container_with_most_water": "two pointers that close in, where you choose which moves",
    },
    ordinary="two_pointers",
    hints=Hints(
        signals="""
            Only letters and digits count, and capitals make no difference. s can have
            200,000 characters, so aim for one pass. How few of them might you need to read
            to answer False?
        """,
        brute_force="""
            Copy the letters and digits into a new list, in lower case, and compare that list
            with its reverse. This is right and takes O(n) time, but the copy takes O(n) extra
            space.
        """,
        insight="""
            You do not need a copy. Keep one index at each end of s, and move them toward
            each other. When an index is on a space or punctuation, move only that index.
            Compare the two characters only when both are letters or digits. These are two
            pointers that close in on the middle.
        """,
        invariant="""
            Each letter or digit before the left index has been matched with one after the right
            index. Only the part of s from left to right, ends included, is still to be checked.
        """,
        outline="""
            left = the first index, right = the last index
            while left < right:
                if s[left] is not a letter or digit: move left up by one
                else if s[right] is not a letter or digit: move right down by one
                else if the two differ in lower case: answer False
                else: move both inward by one
            answer True
        """,
        trap="""
            s may have several spaces or punctuation characters in a row, or nothing else, as in
            "?!". If you skip them with an inner loop, it must also test left < right, or it
            runs off the end. Digits count and an underscore does not, so use isalnum and not
            isalpha.
        """,
    ),
)
