from collections import Counter
from itertools import pairwise

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import LOWERCASE, Dice, Text

MAX_LENGTH = 200
ALPHABET = LOWERCASE.letters


def fault_in_answer(args: Args, expected: str, got: str) -> str | None:
    order, s = args
    wanted, given = Counter[str](s), Counter(got)
    for letter in wanted | given:
        if wanted[letter] != given[letter]:
            return (
                f"The count of {letter!r} is {wanted[letter]} in s, but {given[letter]} in yours."
            )
    for first, second in pairwise(letter for letter in got if letter in order):
        if order.index(first) > order.index(second):
            return f"You have {first!r} before {second!r}, but order has them the other way round."
    return None


def order_and_text(dice: Dice, size: int) -> Args:
    """Both draw on a few letters, so that each has some that the other lacks."""
    letters = dice.sample(ALPHABET, min(len(ALPHABET), 2 + size))
    order = dice.sample(letters, dice.randint(1, len(letters)))
    return "".join(order), dice.text(dice.randint(1, 2 * size), "".join(letters))


KATA = Kata(
    number=791,
    title="Custom Sort String",
    difficulty="medium",
    pattern="hashing",
    statement="""
        The string order ranks some letters, from first to last. Rearrange the letters of s to
        follow it: if one letter comes before another in order, every copy of the first must
        come before every copy of the second.

        Letters that are not in order may go anywhere. Return any arrangement that follows
        these rules.
    """,
    entry=Method(
        "customSortString",
        order=Text(1, len(ALPHABET), LOWERCASE),
        s=Text(1, MAX_LENGTH, LOWERCASE),
        returns=Text(),
        checker=fault_in_answer,
    ),
    rules=[
        Rule(
            "the letters of order are all different", lambda order, s: len(set(order)) == len(order)
        )
    ],
    examples=[
        Case("nba", "banana", gives="nnbaaa"),
        Case(
            "tze",
            "street",
            gives="tteesr",
            why="s and r may go anywhere, so rttsee is right too. There is no z to place.",
        ),
    ],
    cases=[
        Case("a", "a", gives="a", why="one letter"),
        Case("z", "a", gives="a", why="no letter in common"),
        Case("ba", "ab", gives="ba", why="against the alphabet"),
        Case("ba", "abab", gives="bbaa", why="every letter repeats"),
        Case("a", "zzaz", gives="azzz", why="a free letter repeats"),
        Case("cba", "axc", gives="cax", why="a free letter between two that must swap"),
        Case(ALPHABET[::-1], ALPHABET, gives=ALPHABET[::-1], why="the whole alphabet, backwards"),
        Case("za", "a" * (MAX_LENGTH - 1) + "z", why="a long text of nearly one letter"),
    ],
    generate=order_and_text,
    worst=[
        Worst(
            "a long text and a long order",
            lambda d, n: ("".join(d.sample(ALPHABET, 22)), d.text(n, ALPHABET)),
            MAX_LENGTH,
        )
    ],
    growth=Growth("the length of s", "n", beyond=20_000),
    target="O(n + m) time and O(n) space, for n letters in s and m in order",
    approaches=["sort_by_rank", "count_and_write"],
    ordinary="count_and_write",
    techniques={"sort_by_rank": ["sorting", "hashing"], "count_and_write": ["hashing", "sorting"]},
    follow_ups=[
        FollowUp(
            "How does this beat the O(n log n) bound for sorting?",
            """That bound is for methods that only compare items. Here there are just 26
            possible values, and equal ones cannot be told apart, so their counts say
            everything.""",
        ),
        FollowUp(
            "What if the unranked letters must stay where they are?",
            """Arrange the ranked letters alone. Then walk through s, and replace each ranked
            letter by the next of those.""",
        ),
        FollowUp(
            "What if each letter is the key of a larger record?",
            """Keep a list of records for each letter in place of a count, and join the lists
            in the given order. Records with equal keys then keep their order.""",
        ),
    ],
    related={
        "sort_colors": "three values, arranged in place",
        "verifying_an_alien_dictionary": "words under another alphabet",
        "alien_dictionary": "finds the order from the words",
        "largest_number": "a sort whose order you must work out yourself",
    },
    hints=Hints(
        signals="""
            Copies of a letter cannot be told apart, and the ranking is already written out
            for you. What is all that you need to know about s?
        """,
        brute_force="""
            Sort s, with each letter's position in order as the key. That takes O(n log n)
            comparisons, to find a ranking that you were given.
        """,
        insight="""
            Count the letters of s in a dict. Then walk through order, and write each letter
            as many times as it was counted. This is a counting sort.
        """,
        invariant="""
            What you have written follows order, and the dict holds exactly the letters of s
            that are still to be written.
        """,
        outline="""
            count the letters of s
            for each letter of order:
                write all its copies, and take it out of the counts
            write all the copies of the letters that are left
        """,
        trap="""
            A letter of order may be missing from s, and a letter of s from order. Those of
            the second kind still belong in the answer, with all their copies.
        """,
    ),
)
