from harness.generators.palindromes import (
    hidden_palindrome,
    one_letter,
    short_runs,
    two_runs,
    with_palindromes,
)
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import ALPHANUMERIC, Dice, Text

S = Text(1, 1000, ALPHANUMERIC)


def any_longest(args: Args, expected: str, got: str) -> str | None:
    if got not in args[0]:
        return "Your answer is not a substring of s."
    if got != got[::-1]:
        return "Your answer is in s, but it is not a palindrome."
    if len(got) < len(expected):
        return f"Your answer has length {len(got)}, but s has a palindrome of {len(expected)}."
    return None


def thue_morse(dice: Dice, size: int) -> Args:
    """At 512 letters it is no palindrome, yet it hashes as its reverse does modulo 2^64."""
    return ("".join("ab"[index.bit_count() % 2] for index in range(size)),)


KATA = Kata(
    number=5,
    title="Longest Palindromic Substring",
    difficulty="medium",
    pattern="dynamic programming",
    statement="""
        A palindrome reads the same from both ends, and a substring is a run of characters
        that stand side by side. A capital and its small letter are different characters.

        Return the longest substring of s that is a palindrome. If several are equally
        long, any of them will do.
    """,
    entry=Method("longestPalindrome", s=S, checker=any_longest, returns=Text()),
    examples=[
        Case("bananas", gives="anana", why="It is longer than ana and nan."),
        Case("afternoon", gives="noon", why="A palindrome may have an even length."),
        Case("up", gives="u", why='"p" is just as good.'),
    ],
    cases=[
        Case("7", gives="7", why="one character"),
        Case("zz", gives="zz", why="the shortest even palindrome"),
        Case("Aa", gives="A", why="capitals differ from small letters"),
        Case("aab", gives="aa", why="at the very start"),
        Case("abb", gives="bb", why="at the very end"),
        Case("ccc", gives="ccc", why="an odd run of one letter"),
        Case("abca", gives="a", why="the ends match and the inside does not"),
        Case("x0100", gives="010", why="digits, with zeros at the ends"),
        Case("abcxycba", gives="a", why="a piece and its mirror image lie apart"),
        Case("abaxabaxabb", gives="baxabaxab", why="shorter palindromes lie inside the longest"),
        Case("abacdedcf", gives="cdedc", why="a longer one comes later"),
        Case("abacddc", gives="cddc", why="an even one beats an odd one by one"),
    ],
    generate=lambda dice, size: with_palindromes(dice, size, S),
    max_random_size=16,
    worst=[
        Worst("two long runs of one letter", two_runs, 1000),
        Worst("one letter, repeated", one_letter, 1000),
        Worst("a short pattern, repeated", short_runs, 1000),
        Worst("a long palindrome among random letters", hidden_palindrome, 250),
        Worst("a long string of two letters", thue_morse, 512),
    ],
    growth=Growth("the length of s", "n²"),
    # A memo on both ends has half a million entries, and takes over a second.
    time_limit=5,
    target="O(n²) time and O(1) space, for n characters",
    approaches=["brute_force", "table", "grow_from_centres", "manacher"],
    techniques={
        "table": ["dynamic programming"],
        "grow_from_centres": ["two pointers"],
        "manacher": ["dynamic programming"],
    },
    follow_ups=[
        FollowUp(
            "Can you do it in O(n)?",
            """Yes, with Manacher's algorithm. Inside a known palindrome, a centre starts from
            the radius of its mirror image, and not from nothing. Naming it and giving that idea
            is usually enough.""",
        ),
        FollowUp(
            "What if the characters need not stand side by side?",
            """That is the longest palindromic subsequence, and it needs a table over ranges.
            Equal ends add 2 to the best between them. Otherwise drop one end or the other. A
            single character gives 1. It takes O(n²) time.""",
        ),
        FollowUp(
            "Why not find the longest substring that s shares with its reverse?",
            """The piece and its mirror image may lie in different places. abcxycba shares abc
            with its reverse, and abc is no palindrome.""",
        ),
    ],
    related={
        "palindromic_substrings": "the same walks, counting every palindrome",
        "valid_palindrome": "tests one string, from the ends inwards",
        "palindrome_partitioning": "cuts a string into palindromes",
    },
    ordinary="grow_from_centres",
    hints=Hints(
        signals="""
            You want an unbroken run, and s has at most 1,000 characters: n² steps are
            affordable, and n³ are not. Substrings overlap a great deal, so look for a way to
            let one test save work on the next.
        """,
        brute_force="""
            Test every substring against its reverse and keep the longest. That is half a
            million substrings of up to 1,000 characters: O(n³).
        """,
        insight="""
            A palindrome with an equal character added on each side is a longer one with the
            same centre. And if a substring is no palindrome, no wider one at that centre is. So
            a single walk outwards finds the longest at each centre.
        """,
        invariant="""
            While you walk outwards, everything strictly between your two positions is a
            palindrome. That is still so when the walk stops.
        """,
        outline="""
            for each character, and each gap between two characters:
                start a left and a right position there
                while both are inside s and their characters match:
                    move both outwards
                if what lies between them is the longest yet, keep it
        """,
        trap="""
            The centre of "noon" is a gap, not a character. And a walk stops one step too far on
            each side, where an index of -1 would quietly read the end of s.
        """,
    ),
)
