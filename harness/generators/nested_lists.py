"""Large nested lists for worst cases. A size is the number of integers and inner lists."""

import math
from typing import Any

from harness.problem.case import Worst
from harness.problem.entries.entry import Args
from harness.shapes.dice import Dice
from harness.shapes.nested_integers import NestedList


def large_nested_lists(shape: NestedList) -> list[Worst]:
    low, high = shape.item.value.low, shape.item.value.high

    def wide(dice: Dice, size: int) -> Args:
        rows = min(math.isqrt(size), shape.max_length)
        width = max(1, min(size // rows - 1, shape.max_length))
        return ([dice.ints(width, low, high) for _ in range(rows)],)

    def chain(dice: Dice, depth: int) -> list[Any]:
        nested: list[Any] = []
        for value in dice.ints(depth, low, high):
            nested = dice.shuffled([value, nested]) if nested else [value]
        return nested

    def deep(dice: Dice, size: int) -> Args:
        depth = min(size // 2, shape.max_depth - 1)
        return ([chain(dice, depth) for _ in range(min(size // (2 * depth), shape.max_length))],)

    return [
        Worst("many long lists", wide, shape.max_items),
        Worst("many deeply nested lists", deep, shape.max_items),
    ]
