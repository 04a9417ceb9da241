from harness.generators.palindromes import (
    hidden_palindrome,
    one_letter,
    short_runs,
    two_runs,
    with_palindromes,
)
from harness.problem import Args, Case, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, Text

S = Text(1, 1000)


def thue_morse(dice: Dice, size: int) -> Args:
    """At 512 letters it is no palindrome, yet it hashes as its reverse does modulo 2^64."""
    return ("".join("ab"[index.bit_count() % 2] for index in range(size)),)


KATA = Kata(
    number=647,
    title="Palindromic Substrings",
    difficulty="medium",
    pattern="dynamic programming",
    statement="""
        Count the substrings of s that read the same forwards and backwards. A substring
        is a run of one or more letters that stand side by side.

        Substrings at different places count separately, even if they are spelt alike.
    """,
    entry=Method("countSubstrings", s=S, returns=Int()),
    examples=[
        Case("noon", gives=6, why="The four single letters, oo and noon."),
        Case("mamam", gives=9, why="Five single letters, mam twice, ama and mamam."),
    ],
    cases=[
        Case("z", gives=1, why="one letter"),
        Case("az", gives=2, why="two different letters"),
        Case("zz", gives=3, why="two equal letters"),
        Case("bbbb", gives=10, why="every substring counts"),
        Case("abca", gives=4, why="the ends match and the inside does not"),
        Case("abcdba", gives=6, why="only the middle spoils it"),
        Case("aabaa", gives=9, why="even ones inside an odd one"),
        Case("abaaba", gives=11, why="odd ones inside an even one"),
    ],
    generate=lambda dice, size: with_palindromes(dice, size, S),
    worst=[
        Worst("one letter, repeated", one_letter, 1000),
        Worst("two long runs of one letter", two_runs, 1000),
        Worst("a short pattern, repeated", short_runs, 1000),
        Worst("a long palindrome among random letters", hidden_palindrome, 250),
        Worst("a long string of two letters", thue_morse, 512),
    ],
    growth=Growth("the length of s", "n²"),
    # A memo on both ends has half a million entries, and takes over a second.
    time_limit=5,
    ordinary="count_at_centres",
    hints=Hints(
        signals="""
            You need a yes or no for each of half a million substrings, and each depends on the
            substring just inside it. That points to dynamic programming, or to reuse of some kind.
        """,
        brute_force="""
            Check each start and end by walking inwards. On 1,000 equal letters no check stops
            early, and they add up to over 80 million comparisons.
        """,
        insight="""
            Every palindrome has exactly one centre, a letter or a gap, and there are 2n − 1 of
            those. Going outwards from a centre, each matching pair is one more palindrome.
        """,
        invariant="""
            The count includes every palindrome whose centre is to the left of the current one,
            and those at this centre that are narrower than the pair you are comparing.
        """,
        outline="""
            for each of the 2n − 1 centres:
                begin with the letter itself, or the two letters beside the gap
                while both ends are inside s and equal:
                    count one, and widen by a letter on each side
        """,
        trap="""
            Count at each widening, not once for each centre. Do not collect the palindromes in
            a set: the two a's of "aa" both count.
        """,
    ),
)
