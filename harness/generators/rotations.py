"""Sorted lists of distinct numbers whose front part has been moved to the back."""

from itertools import pairwise

from harness.problem.definition import Rule
from harness.shapes.dice import Dice
from harness.shapes.lists import List


def rotated(values: list[int], moved: int) -> list[int]:
    """`values` with its first `moved` items at the back."""
    return values[moved:] + values[:moved]


def every_rotation(values: list[int]) -> list[list[int]]:
    """Returns all the ways to rotate `values`, of which the first leaves it as it is."""
    return [rotated(values, moved) for moved in range(len(values))]


def is_rotated(nums: list[int], *_: object) -> bool:
    """Read as a ring, a rotated list steps down in one place at most."""
    return sum(before > after for before, after in pairwise([*nums, *nums[:1]])) <= 1


ROTATED = Rule("nums is a sorted list, smallest first, that may have been rotated", is_rotated)


def random_rotation(dice: Dice, shape: List, size: int) -> list[int]:
    """Returns a rotated list of `shape`, which often steps down at an end or by the middle."""
    values = sorted(shape.random(dice, size))
    last = len(values) - 1
    awkward = (0, 1, last // 2, last // 2 + 1, last)
    return rotated(values, dice.choice(awkward) if dice.chance(0.4) else dice.randint(0, last))
