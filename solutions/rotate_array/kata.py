import re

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
    Dice,
    Int,
    List,
)

MOST = 10**5
LOWEST, HIGHEST = -(2**31), 2**31 - 1
NUMS = List(Int(), 1, MOST)


def any_turn(dice: Dice, size: int) -> Args:
    """Different values show every misplaced item. Repeats catch code that goes by value."""
    nums = (
        dice.distinct(size + dice.randint(0, 4), -50, 50)
        if dice.chance(0.7)
        else NUMS.random(dice, size)
    )
    return nums, dice.randint(0, dice.choice((1, 1, 4)) * len(nums))


def assigns_to_the_name(source: str) -> bool:
    return bool(re.search(r"^\s+nums\s*=[^=]", source, re.MULTILINE))


KATA = Kata(
    number=189,
    title="Rotate Array",
    difficulty="medium",
    pattern="two pointers",
    statement="""
        One step to the right takes the last item of nums and puts it at the front, moving all
        the others along by one. Leave nums as it would be after k such steps. k may be greater
        than its length.

        Change nums itself and return nothing. Once that works, try for O(1) extra space.
    """,
    entry=Method("rotate", nums=NUMS, k=Int(0, MOST), changes="nums"),
    examples=[
        Case([10, 20, 30, 40, 50], 2, gives=[40, 50, 10, 20, 30]),
        Case([7, -1, 4], 4, gives=[4, 7, -1], why="Three steps bring it back to the start."),
    ],
    cases=[
        Case([5], 0, gives=[5], why="one item and no steps"),
        Case([5], 3, gives=[5], why="one item"),
        Case([1, 2, 3], 0, gives=[1, 2, 3], why="no steps"),
        Case([1, 2, 3], 3, gives=[1, 2, 3], why="one full turn"),
        Case([1, 2, 3], 2, gives=[2, 3, 1], why="one step short of a turn"),
        Case([1, 2], 5, gives=[2, 1], why="more than two turns"),
        Case([1, 2, 3, 4], 2, gives=[3, 4, 1, 2], why="half a turn"),
        Case(
            [1, 2, 3, 4, 5, 6], 4, gives=[3, 4, 5, 6, 1, 2], why="k and the length share a factor"
        ),
        Case([LOWEST, 0, HIGHEST], 1, gives=[HIGHEST, LOWEST, 0], why="both bounds"),
    ],
    generate=any_turn,
    worst=[
        Worst(
            "a long list and many steps",
            lambda d, n: (d.ints(n, LOWEST, HIGHEST), n * 11 // 20),
            30_000,
        ),
        Worst("a short list and very many steps", lambda d, n: (d.distinct(7, 0, 99), n), MOST),
    ],
    growth=Growth("the length of nums", "n"),
    target="O(n) time and O(1) space, for n items",
    approaches=["brute_force", "extra_list", "cyclic_replacements", "three_reversals"],
    techniques={
        "extra_list": ["arrays and strings"],
        "cyclic_replacements": ["math"],
        "three_reversals": ["two pointers"],
    },
    ordinary="three_reversals",
    source_patterns={"rebinds_the_name": assigns_to_the_name},
    follow_ups=[
        FollowUp(
            "How would you rotate to the left?",
            """k steps to the left are n - k steps to the right, for n items and k below n. Or
            make the same three reversals in the opposite order.""",
        ),
        FollowUp(
            "What if the list is rotated often and read seldom?",
            """Move nothing. Keep the total of the steps as an offset, and read position i from
            index (i - offset) % n. Both then take O(1) time, as in a ring buffer.""",
        ),
    ],
    related={
        "reverse_string": "the one tool that this needs",
        "find_minimum_in_rotated_sorted_array": "finds how far a sorted list was rotated",
    },
    hints=Hints(
        signals="""
            Both the length and k can reach 100,000, so you cannot take the steps one by one.
            Compare the list before and after: which stretches stay together?
        """,
        brute_force="""
            Shift every item by one place, k times: O(n·k) moves for n items. Sending index i to
            (i + k) % n in a copy is O(n), but takes O(n) space.
        """,
        insight="""
            The last k items and the rest trade places, as two blocks. Reversing the whole list
            also makes them trade places, but leaves each block backwards.
        """,
        invariant="""
            After the whole list is reversed, the first k places hold the right items, and so do
            the others. Only the order within each block is wrong.
        """,
        outline="""
            k = k modulo the length
            reverse the whole list
            reverse the first k items
            reverse the rest
        """,
        trap="""
            Reduce k first, as it may be many times the length, and try your code when that
            gives 0. `nums = ...` does not change the caller's list.
        """,
    ),
)
