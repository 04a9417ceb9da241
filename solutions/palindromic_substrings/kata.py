from harness.generators.palindromes import (
    hidden_palindrome,
    one_letter,
    short_runs,
    two_runs,
    with_palindromes,
)
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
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
    target="O(n²) time and O(1) space, for n letters",
    approaches=["brute_force", "table", "ending_at_each", "count_at_centres"],
    techniques={
        "table": ["dynamic programming"],
        "ending_at_each": ["dynamic programming"],
        "count_at_centres": ["two pointers"],
    },
    follow_ups=[
        FollowUp(
            "Can you do it in O(n)?",
            """Manacher's algorithm finds the longest palindrome at every centre in O(n) time. A
            centre whose longest has length k holds (k + 1) // 2 palindromes, so add those
            up.""",
        ),
        FollowUp(
            "What if you are asked about many ranges, one at a time?",
            """Fill a table of which ranges are palindromes: those with equal ends and a
            palindrome between them. It takes O(n²) time and space, and then says in O(1)
            whether a range is one.""",
        ),
        FollowUp(
            "What if each spelling counts only once?",
            """Put each palindrome that you find in a set. There are at most n spellings, but
            copying and hashing every find takes O(n³) time at worst. A rolling hash brings that
            back to O(n²), with a small risk of collisions.""",
        ),
    ],
    related={
        "longest_palindromic_substring": "the same walks, keeping only the longest",
        "palindrome_partitioning": "asks again and again whether a range is a palindrome",
        "valid_palindrome": "tests one string, from the ends inwards",
    },
    ordinary="count_at_centres",
    hints=Hints(
        signals="""
            With 1,000 letters there are half a million substrings. You can afford a step
            for each, but not a whole test of each. If "abcba" counts, which other
            substrings must count too?
        """,
        brute_force="""
            Check each start and end by walking inwards. On 1,000 equal letters no check stops
            early, and they add up to over 80 million comparisons.
        """,
        insight="""
            Every palindrome has exactly one centre, a letter or a gap, and there are 2n − 1
            of those. Going outwards from a centre, each matching pair is one more
            palindrome. Two pointers that move apart find them.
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
