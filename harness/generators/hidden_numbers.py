"""A range from 1 to n, and a number in it that a solution can find only by asking."""

from harness.problem.case import Case, Worst
from harness.problem.entries.entry import Args
from harness.shapes.dice import Dice


def hidden_number(dice: Dice, size: int) -> Args:
    """The range is short enough to scan, and the number is often at an end or by the middle."""
    n = dice.randint(1, 4 * size * size)
    awkward = (1, n, max(1, n // 2), n // 2 + 1)
    return n, dice.choice(awkward) if dice.chance(0.3) else dice.randint(1, n)


def ends_of_ranges(max_n: int) -> list[Case]:
    """Returns every input up to n = 6, and both ends of the largest range."""
    return [
        *(Case(n, number, gives=number) for n in range(1, 7) for number in range(1, n + 1)),
        Case(max_n, 1, gives=1, why="a huge range with the answer first"),
        Case(max_n, max_n, gives=max_n, why="a huge range with the answer last"),
    ]


def huge_range(max_n: int) -> Worst:
    """The number is far from both ends and from the middle, wherever a scan may start."""
    return Worst("a huge range", lambda dice, n: (n, 1 + 5 * n // 7), max_n)
