from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, List, Text, Unordered


def mirrored_stretches(dice: Dice, size: int) -> Args:
    """Palindromes of odd and even length run together, at times with one letter changed."""
    letters = dice.choice(("ab", "abc", "abcz", "amnxyz"))
    s = ""
    while len(s) < size:
        half = dice.text(dice.randint(1, (size - len(s) + 1) // 2), letters)
        s += half + half[::-1][dice.randint(0, 1) :]
    if dice.chance(0.4):
        index = dice.randrange(len(s))
        s = s[:index] + dice.choice(letters) + s[index + 1 :]
    return (s,)


KATA = Kata(
    number=131,
    title="Palindrome Partitioning",
    difficulty="medium",
    pattern="backtracking",
    statement="""
        A palindrome reads the same from either end. Cut s into one or more pieces so that
        every piece is a palindrome of at least one letter.

        Return every way to do that, each once, in any order. A way is the list of its
        pieces, from left to right.
    """,
    entry=Method("partition", s=Text(1, 16), returns=Unordered(List(Text()))),
    examples=[
        Case(
            "noon",
            gives=[["n", "o", "o", "n"], ["n", "oo", "n"], ["noon"]],
            why="A palindrome may also stay whole.",
        ),
        Case("cat", gives=[["c", "a", "t"]], why="A single letter is always a palindrome."),
    ],
    cases=[
        Case("z", gives=[["z"]], why="one letter"),
        Case(
            "eee",
            gives=[["e", "e", "e"], ["e", "ee"], ["ee", "e"], ["eee"]],
            why="the same pieces in another order",
        ),
        Case("abca", gives=[["a", "b", "c", "a"]], why="only the ends match"),
        Case("abab", why="palindromes that overlap"),
        Case("aabcc", why="palindromes at both ends"),
        Case("abcdba", why="only the middle fails to match"),
        Case("abcdefghhgfedcba", why="the longest palindrome"),
        Case("abcdefghigfedcba", why="a long near miss"),
        Case("zabcdefghgfedcba", why="a long palindrome that ends the string"),
    ],
    generate=mirrored_stretches,
    random_cases=200,
    max_random_size=11,
    worst=[
        Worst("one letter over and over", lambda d, n: ("q" * n,), 16),
        Worst("two letters in turn", lambda d, n: (("xy" * n)[:n],), 16),
    ],
    growth=Growth("the length of s", "exponential"),
    target="O(2ⁿ · n) time and O(n) space besides the answer, for n letters",
    approaches=["brute_force", "first_piece", "palindrome_table", "prefix_table"],
    techniques={
        "first_piece": ["backtracking"],
        "palindrome_table": ["backtracking", "dynamic programming"],
        "prefix_table": ["dynamic programming"],
    },
    follow_ups=[
        FollowUp(
            "How would you avoid testing the same piece twice?",
            """Fill a table first: the letters from i to j are a palindrome if the ends match
            and those between them are one. That takes O(n²), and each test is then O(1). The
            worst case stays exponential, as the answer is that large.""",
        ),
        FollowUp(
            "What if you need only the fewest cuts?",
            """Do not list the ways. The fewest pieces for s[:end] is 1 more than the fewest for
            s[:i], taking the best i for which s[i:end] is a palindrome. With a table of
            palindromes, that is O(n²). The cuts are one fewer than the pieces.""",
        ),
    ],
    related={
        "restore_ip_addresses": "the same cutting, into exactly four pieces",
        "palindromic_substrings": "finding the pieces that are allowed here",
        "word_break": "cutting a string where a yes or no is enough",
    },
    ordinary="first_piece",
    hints=Hints(
        signals="""
            All the ways to cut are wanted, not the best one, and s has at most 16 letters.
            How many of those ways does one bad piece rule out?
        """,
        brute_force="""
            Each of the n − 1 gaps is cut or not. Try all 2ⁿ⁻¹ choices and test the pieces, even
            though thousands of them may start with the same bad piece.
        """,
        insight="""
            Decide only where the first piece ends. If that piece is a palindrome, what is
            left is the same problem on a shorter string. Solve that, then backtrack and try
            a longer first piece.
        """,
        invariant="""
            The pieces so far are palindromes, and joined together they are exactly s[:start].
            So when start reaches the end, they are an answer.
        """,
        outline="""
            cut(start):
                if start is at the end of s: keep a copy of the pieces
                for each end after start:
                    if the piece from start to end is a palindrome:
                        add it, cut(end), remove it
        """,
        trap="""
            A piece that fails does not rule out a longer one: "no" and "noo" fail, and then
            "noon" works. And the last piece must be able to reach the last letter.
        """,
    ),
)
