"""Small random cases whose arguments depend on each other. Each function gives a `generate`."""

from harness.problem.case import Builder
from harness.problem.entries.entry import Args
from harness.shapes.dice import Dice
from harness.shapes.lists import List
from harness.shapes.numbers import Int
from harness.shapes.shape import Shape

SHARE_PRESENT = 0.6


def with_count(shape: Shape) -> Builder:
    """Builds a list or string, then a number from 1 to its length, often one of those two."""

    def build(dice: Dice, size: int) -> Args:
        items = shape.random(dice, size)
        max_count = max(1, len(items))
        return items, dice.choice((1, max_count, *dice.ints(4, 1, max_count)))

    return build


def with_member(shape: Shape, value: Int) -> Builder:
    """Builds a list or tree, then a number that is in it, is next to one that is, or is any."""

    def build(dice: Dice, size: int) -> Args:
        items = shape.random(dice, size)
        members = [item for item in items if item is not None]
        if not members:
            return items, value.random(dice, size)
        wanted = dice.choice(members)
        if not dice.chance(SHARE_PRESENT):
            wanted = dice.choice((wanted - 1, wanted + 1, value.random(dice, size)))
        return items, max(value.low, min(value.high, wanted))

    return build


def equally_long(*shapes: List) -> Builder:
    """Builds lists of one length, which the first sets."""

    def build(dice: Dice, size: int) -> Args:
        first = shapes[0].random(dice, size)
        return first, *([shape.item.random(dice, size) for _ in first] for shape in shapes[1:])

    return build
