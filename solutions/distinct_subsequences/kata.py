from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import LETTERS, Dice, Int, Text

TEXT = Text(1, 1000, LETTERS)


def fits(s: str, t: str) -> bool:
    places: dict[str, list[int]] = {}
    for j in reversed(range(len(t))):
        places.setdefault(t[j], []).append(j)
    ways = [1] + [0] * len(t)
    for letter in s:
        for j in places.get(letter, ()):
            ways[j + 1] += ways[j]
    return ways[-1] < 2**31


def thinned(dice: Dice, text: str, length: int) -> str:
    return "".join(text[at] for at in sorted(dice.distinct(length, 0, len(text) - 1)))


def often_inside(dice: Dice, size: int) -> Args:
    s = TEXT.random(dice, size + 2)
    if dice.chance(0.3):
        return s, TEXT.random(dice, 1 + size // 2)
    return s, thinned(dice, s, dice.randint(1, min(len(s), 2 + size // 2)))


def nearly_all(dice: Dice, size: int) -> Args:
    s = dice.text(size, LETTERS.letters)
    return s, thinned(dice, s, size - size // 20)


KATA = Kata(
    number=115,
    title="Distinct Subsequences",
    difficulty="hard",
    pattern="dynamic programming",
    statement="""
        Count the ways to cross out letters of s, or none, so that the letters left
        spell t, in the order in which they stand.

        Two ways differ if they keep different positions of s. A capital letter is not
        equal to its small form.
    """,
    entry=Method("numDistinct", s=TEXT, t=TEXT, returns=Int()),
    rules=[Rule("the answer is below 2^31", fits)],
    examples=[
        Case("banana", "ban", gives=3, why="Keep positions 0, 1, 2, or 0, 1, 4, or 0, 3, 4."),
        Case("Noon", "no", gives=0, why='No "o" comes after the small "n".'),
    ],
    cases=[
        Case("a", "a", gives=1, why="one letter each, equal"),
        Case("Z", "z", gives=0, why="the same letter in two cases"),
        Case("a", "aa", gives=0, why="t is longer than s"),
        Case("aaaa", "aa", gives=6, why="one letter throughout"),
        Case("abc", "abc", gives=1, why="nothing is crossed out"),
        Case("xaxbx", "ab", gives=1, why="spare letters on every side"),
        Case("aabb", "ab", gives=4, why="the choices multiply"),
        Case("ba", "ab", gives=0, why="the right letters in the wrong order"),
        Case(
            "".join(letter * 7 for letter in "abcdefghijk"),
            "abcdefghijk",
            gives=7**11,
            why="an answer close to the bound",
        ),
    ],
    generate=often_inside,
    max_random_size=14,
    # A memo on both indices fills half of the table, so the strings are never both at the bound.
    worst=[
        Worst("two long runs of one letter", lambda d, n: ("a" * n, "a" * max(1, n - 4)), 250),
        Worst("a long s and a short t", lambda d, n: (d.text(n, "abc"), "abca"), 1000),
        Worst("two long strings that are nearly equal", nearly_all, 500),
    ],
    growth=Growth("the length of each string", "n²"),
    target="O(m · n) time and O(n) space, for m letters in s and n in t",
    approaches=["brute_force", "memoised", "table", "one_row"],
    techniques={
        "memoised": ["dynamic programming"],
        "table": ["dynamic programming"],
        "one_row": ["dynamic programming"],
    },
    follow_ups=[
        FollowUp(
            "Can you skip the pairs of letters that differ?",
            """List the positions of each letter in t, from right to left. For each letter
            of s, update only those positions. The time becomes the two lengths plus the
            number of equal pairs.""",
        ),
        FollowUp(
            "What if you only need to know whether there is any way?",
            """Go through s once, and match each letter of t at the first chance. An earlier
            match never leaves less room, so no table is needed.""",
        ),
    ],
    related={
        "longest_common_subsequence": "a best length over the same pairs of prefixes",
        "coin_change_ii": 'another count of "use it or leave it" in one row',
    },
    ordinary="one_row",
    hints=Hints(
        signals="""
            There may be two billion ways, so they cannot be found one by one. The letters
            keep their order, and equal letters at different positions of s make different
            ways.
        """,
        brute_force="""
            Go through s. Cross each letter out, and also try keeping it if it is the next
            that t needs. Every way is reached on its own, and so is every dead end.
        """,
        insight="""
            A way to spell a prefix of t either leaves out the newest letter of s, or ends
            with it. The second kind needs equal letters, and a way to spell the prefix that
            is one shorter. So the counts for all pairs of prefixes can be found by dynamic
            programming.
        """,
        invariant="""
            After each letter of s, entry j counts the ways to spell the first j letters of
            t from what you have read.
        """,
        outline="""
            the empty prefix of t has one way, and all others have none
            for each letter of s:
                for each prefix of t, from the longest to the shortest:
                    if it ends in this letter, add the count of the prefix before it
            answer with the count for all of t
        """,
        trap="""
            With one row, go through t backwards. Otherwise one letter of s fills two places
            running, and "a" seems to contain "aa".
        """,
    ),
)
