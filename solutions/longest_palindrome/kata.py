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
    LETTERS,
    Dice,
    Int,
    Text,
)

MOST = 2000


def in_piles(dice: Dice, size: int) -> Args:
    """A few copies of each of a few letters, which may come in both cases."""
    pool = dice.choice((LETTERS.letters, "aAbBzZ"))
    piles = [letter * dice.randint(1, 5) for letter in dice.text(1 + size // 2, pool)]
    return ("".join(dice.shuffled(list("".join(piles)))),)


KATA = Kata(
    number=409,
    title="Longest Palindrome",
    difficulty="easy",
    pattern="hashing",
    statement="""
        Think of the letters of s as tiles. Pick any of them, and lay them in any order, to make
        a palindrome: a string that reads the same from both ends. Return the greatest length
        that it can have.

        A capital and its small letter are different tiles: "Bb" is no palindrome.
    """,
    entry=Method("longestPalindrome", s=Text(1, MOST, LETTERS), returns=Int()),
    examples=[
        Case("bananas", gives=5, why='One way is "anbna". An a and the s are left over.'),
        Case("Bb", gives=1, why="The two tiles do not match."),
    ],
    cases=[
        Case("z", gives=1, why="one tile"),
        Case("zz", gives=2, why="one pair"),
        Case("ZZZ", gives=3, why="three of a kind"),
        Case("abab", gives=4, why="only pairs"),
        Case("xyz", gives=1, why="no pair"),
        Case("aaabbb", gives=5, why="two odd counts"),
        Case("aaaaabbbcccd", gives=9, why="many odd counts"),
        Case("AAaZzz", gives=5, why="both cases"),
        Case(LETTERS.letters, gives=1, why="every letter once"),
        Case(LETTERS.letters * 2, gives=104, why="every letter twice"),
    ],
    generate=in_piles,
    worst=[
        Worst("a long string of all letters", lambda d, n: (d.text(n, LETTERS.letters),), MOST),
        Worst("a long string of one letter", lambda d, n: ("q" * n,), MOST),
    ],
    growth=Growth("the length of s", "n", beyond=100_000),
    target="O(n) time and O(1) space, for n letters",
    approaches=["sorting", "count_pairs", "unpaired_set"],
    techniques={
        "sorting": ["sorting"],
        "count_pairs": ["hashing", "greedy"],
        "unpaired_set": ["hashing"],
    },
    ordinary="count_pairs",
    follow_ups=[
        FollowUp(
            "How would you build the palindrome itself?",
            """Make a left half from count // 2 copies of each letter. Add one letter with an
            odd count, if there is one, and then the left half reversed.""",
        ),
        FollowUp(
            "How can you tell whether all the tiles can be used?",
            """At most one letter may have an odd count. One bit for each letter is enough:
            flip it at each copy, and check that at most one bit is set at the end.""",
        ),
    ],
    related={
        "ransom_note": "another question that only the counts decide",
        "longest_palindromic_substring": "when the letters must stay where they are",
    },
    hints=Hints(
        signals="""
            You may reorder the tiles freely, and only a length is wanted. Write down a few
            palindromes, and look at how often each letter occurs in them.
        """,
        brute_force="""
            Try every order of every choice of tiles, and test each. That is hopeless beyond a
            dozen letters.
        """,
        insight="""
            Each tile on the left is mirrored by an equal tile on the right, so tiles are used
            in pairs. Only the very middle can hold one with no partner.
        """,
        invariant="""
            After each different letter, your total is the number of tiles so far that can be
            put into equal pairs.
        """,
        outline="""
            count each letter
            for each count:
                add the largest even number that is not above it
            if any tile is left over: add 1 for the middle
        """,
        trap="""
            A letter with 5 copies still gives 4 of them to the pairs. And there is only one
            middle, however many letters have a tile left over.
        """,
    ),
)
