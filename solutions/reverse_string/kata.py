import re

from harness.problem import (
    Args,
    Case,
    FollowUp,
    Growth,
    Hints,
    Kata,
    Method,
    Request,
    Worst,
)
from harness.shapes import (
    PRINTABLE,
    Char,
    Dice,
    List,
)

S = List(Char(PRINTABLE), 1, 10**5)


def any_characters(dice: Dice, size: int) -> Args:
    return (dice.choices(PRINTABLE.letters, k=size),)


def assigns_to_the_name(source: str) -> bool:
    return bool(re.search(r"^\s+s\s*=[^=]", source, re.MULTILINE))


def swaps(source: str) -> bool:
    return bool(re.search(r"\bs\[[^:\n]+\]\s*=[^=]", source)) and not assigns_to_the_name(source)


KATA = Kata(
    number=344,
    title="Reverse String",
    difficulty="easy",
    pattern="two pointers",
    statement="""
        s is a string, given as a list of its characters. Put them in the opposite order.

        Change s itself and return nothing. Use only O(1) extra space, so make no copy of it.
    """,
    entry=Method("reverseString", s=S, changes="s"),
    examples=[
        Case(list("stop"), gives=list("pots")),
        Case(list("Go!"), gives=list("!oG"), why="The middle character stays where it is."),
    ],
    cases=[
        Case(["x"], gives=["x"], why="one character"),
        Case(list("ab"), gives=list("ba"), why="two characters"),
        Case(list("abca"), gives=list("acba"), why="equal ends"),
        Case(list("level"), gives=list("level"), why="a palindrome"),
        Case(list(" a b"), gives=list("b a "), why="spaces"),
        Case(list("aA"), gives=list("Aa"), why="both cases"),
        Case(list(PRINTABLE.letters), why="every character"),
    ],
    worst=[Worst("a long string", any_characters, 30_000)],
    growth=Growth("the length of s", "n"),
    target="O(n) time and O(1) space, for n characters",
    approaches=["stack", "recursion", "two_pointers"],
    techniques={
        "stack": ["stack"],
        "recursion": ["two pointers"],
        "two_pointers": ["two pointers"],
    },
    ordinary="two_pointers",
    requests=[Request("copies", ["_[::-1]", "_.copy()"], min_items=1000)],
    source_patterns={"rebinds_the_name": assigns_to_the_name, "swaps_twice": swaps},
    follow_ups=[
        FollowUp(
            "How would you reverse the order of the words, in place?",
            """Reverse the whole list, which puts the words in the right order but spells each
            backwards. Then reverse each word again, between its spaces.""",
        ),
        FollowUp(
            "Why is the input a list and not a str?",
            """A Python str cannot be changed, so reversing one always makes a new one, in O(n)
            space. For a list, s.reverse() does these same swaps.""",
        ),
    ],
    related={
        "valid_palindrome": "compares the pairs that this swaps",
        "rotate_array": "can be built from three reversals",
    },
    hints=Hints(
        signals="""
            There is no room for a copy. Follow the first character to where it must go. Where
            must the character that is there now go?
        """,
        brute_force="""
            Copy the characters to a second list, and write them back from last to first. That
            takes O(n) extra space.
        """,
        insight="""
            The characters trade places in pairs: first with last, second with second last. A
            swap needs no copy.
        """,
        invariant="""
            Everything outside the two pointers is in its final place, and everything between
            them is untouched.
        """,
        outline="""
            left = the first index, right = the last
            while left is before right:
                swap their characters
                move both inward
        """,
        trap="""
            Stop in the middle, or every pair is swapped back. And `s = s[::-1]` points your own
            name at a copy, leaving the caller's list as it was.
        """,
    ),
)
