from harness.problem import (
    Args,
    Case,
    FollowUp,
    Growth,
    Hints,
    Kata,
    Method,
    Worst,
)
from harness.shapes import (
    LOWERCASE,
    Bool,
    Dice,
    Text,
)

S = Text(1, 10**5)
# A recursion that slices off both ends still fits in memory at this length.
LONG = 40_000


def nearly_mirrored(dice: Dice, size: int) -> Args:
    """A palindrome with up to three letters put in. Few letters make both deletions look good."""
    letters = dice.choice(("ab", "ab", "abc", S.letters(dice)))
    half = dice.text(size, letters)
    s = half + half[::-1][dice.randint(0, 1) :]
    for _ in range(dice.choice((0, 1, 1, 1, 2, 2, 2, 3))):
        at = dice.randint(0, len(s))
        s = s[:at] + dice.choice(letters + "z") + s[at:]
    return (s,)


def mirrored_around(dice: Dice, size: int, middle: str) -> Args:
    half = dice.text(max(0, size - len(middle)) // 2, LOWERCASE.letters)
    return (half + middle + half[::-1],)


def alternating(dice: Dice, size: int) -> Args:
    """Both deletions match for a long way, and only that of the last letter to the end."""
    arm = "ab" * (size // 4)
    return (arm + "c" + arm[::-1] + "b",)


KATA = Kata(
    number=680,
    title="Valid Palindrome II",
    difficulty="easy",
    pattern="two pointers",
    statement="""
        A palindrome reads the same from both ends. Return True if s is one already, or becomes
        one when you delete a single letter of your choice. Otherwise return False.
    """,
    entry=Method("validPalindrome", s=S, returns=Bool()),
    examples=[
        Case("levels", gives=True, why="Delete the s."),
        Case("noon", gives=True, why="Nothing has to go."),
        Case("trout", gives=False, why="Two of r, o and u would have to go."),
    ],
    cases=[
        Case("z", gives=True, why="one letter"),
        Case("xy", gives=True, why="two letters"),
        Case("xyz", gives=False, why="three different letters"),
        Case("xyy", gives=True, why="the first letter goes"),
        Case("yyx", gives=True, why="the last letter goes"),
        Case("xyzx", gives=True, why="a middle letter goes"),
        Case("abbab", gives=True, why="both deletions look good, and the last letter goes"),
        Case("babba", gives=True, why="both deletions look good, and the first letter goes"),
        Case("xaay", gives=False, why="one unequal pair, and both must go"),
        Case("aabb", gives=False, why="the right letters in the wrong order"),
        Case("xabyba", gives=True, why="an odd palindrome remains"),
        Case("xabcyba", gives=False, why="a second fault further in"),
    ],
    generate=nearly_mirrored,
    worst=[
        Worst(
            "a long string that is nearly a palindrome",
            lambda d, n: mirrored_around(d, n, "wxyz"),
            LONG,
        ),
        Worst("a long string of mostly two letters", alternating, LONG // 2),
        Worst("a long palindrome", lambda d, n: mirrored_around(d, n, "m"), LONG // 4),
    ],
    growth=Growth("the length of s", "n"),
    target="O(n) time and O(1) space, for n letters",
    approaches=["brute_force", "reversed_slices", "two_pointers"],
    techniques={"reversed_slices": ["two pointers"], "two_pointers": ["two pointers", "greedy"]},
    ordinary="two_pointers",
    follow_ups=[
        FollowUp(
            "What if you may delete up to k letters?",
            """Branch at each mismatch with one deletion fewer, in O(2ᵏ·n) time. For a large k,
            find the longest palindromic subsequence in O(n²), and check that it leaves out at
            most k letters.""",
        ),
        FollowUp(
            "What if you may change one letter instead?",
            """Nothing shifts, so the pairs stay the same. Count the mirrored pairs that
            differ, and answer True if there is at most one.""",
        ),
    ],
    related={
        "valid_palindrome": "the same walk, with no choice to make",
        "longest_common_subsequence": "with s reversed, it gives the fewest deletions",
    },
    hints=Hints(
        signals="""
            With up to 100,000 letters, you cannot test every deletion. Check s as you would any
            palindrome: what does the first failure tell you?
        """,
        brute_force="""
            Delete each letter in turn, and test what is left. That is n tests of n letters
            each.
        """,
        insight="""
            Ends that match can be set aside. At the first pair that differs, one of those two
            letters has to go. So only two deletions are worth testing.
        """,
        invariant="""
            All the letters outside the two pointers match in pairs, and the deletion is still
            unspent.
        """,
        outline="""
            move inward from both ends while the letters match
            if the pointers meet: answer True
            test the stretch between them without its left letter
            test it without its right letter
            answer whether either is a palindrome
        """,
        trap="""
            A peek at the next letter cannot tell you which side to delete: in "abbab", both
            look good at first. Test each to the end, and allow no second deletion.
        """,
    ),
)
