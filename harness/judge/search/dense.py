"""Draws short inputs from a few neighbouring values, where coincidences are common.

The values lie near zero, near a bound, or near one of the solution's own numbers.
"""

from collections.abc import Sequence
from typing import Any

from harness.problem.entries.entry import Args
from harness.shapes.calls import Calls
from harness.shapes.dice import Dice
from harness.shapes.grids import Grid
from harness.shapes.lists import List, Record
from harness.shapes.numbers import Int
from harness.shapes.shape import Shape
from harness.shapes.strings import Text
from harness.shapes.trees import Levels, Tree, tree_of

WIDTHS, LENGTHS = (2, 3, 4, 5, 6, 7, 8, 10, 13, 20), (3, 4, 5, 6, 7, 8, 10, 12)
MAX_WORD_LENGTH, MAX_SIDE = 4, 5


def dense_input(shapes: Sequence[Shape], dice: Dice, magic_numbers: Sequence[int]) -> Args:
    dice.next_case()
    draw = _Draw(dice, magic_numbers)
    return tuple(draw.value(shape, draw.length) for shape in shapes)


class _Draw:
    def __init__(self, dice: Dice, magic_numbers: Sequence[int]) -> None:
        self._dice, self._width, self.length = dice, dice.choice(WIDTHS), dice.choice(LENGTHS)
        # Where the values start, from the simplest one.
        self._offset = dice.choice((0, 1, -(self._width // 2)))
        self._same_lengths = dice.chance(0.4)
        self._magic = dice.choice(magic_numbers) if magic_numbers else None
        self._is_near_zero = dice.chance(0.4 if magic_numbers else 0.7)
        self._pools: dict[Int, list[int]] = {}

    def _count(self, fewest: int, most: int, wanted: int) -> int:
        count = wanted if self._same_lengths else 1 + int(self._dice.random() * wanted)
        return max(fewest, min(most, count))

    def _pool(self, shape: Int) -> list[int]:
        if shape not in self._pools:
            starts = self._starts(shape)
            width = max(2, self._width // len(starts))
            firsts = (max(shape.low, min(shape.high - 1, start)) for start in starts)
            values = {first + step for first in firsts for step in range(width)}
            self._pools[shape] = sorted(value for value in values if value <= shape.high)
        return self._pools[shape]

    def _starts(self, shape: Int) -> list[int]:
        """Two stretches a number apart are alike to code that takes a remainder by it."""
        usual, top, magic = (
            max(shape.low, 0) + self._offset,
            shape.high + 1 - self._width,
            self._magic,
        )
        if self._is_near_zero:
            return [usual]
        choices = [[usual], [usual], [top], [top], [shape.low], [shape.low, top + self._width // 2]]
        for number in (magic, -magic) if magic else ():
            if shape.low <= number <= shape.high:
                choices += [[number + self._offset], [usual, usual + number]] * 3
        return self._dice.choice(choices)

    def _tree(self, shape: Tree, count: int) -> Levels:
        """Some are search trees but for one value, and some are a single winding path."""
        dice, values = self._dice, self._items(shape.value, count, distinct=shape.distinct)
        if shape.search:
            values.sort()
        elif values and dice.chance(0.3):
            values = [min(values) + 2 * at for at in range(len(values))]
            values[dice.randrange(len(values))] = dice.choice(values) + dice.choice((1, -1))
        return tree_of(dice, values, dice.choice(("random", "winding")))

    def _items(self, shape: Shape, count: int, *, distinct: bool = False) -> list[Any]:
        if not isinstance(shape, Int):
            return [self.value(shape, MAX_WORD_LENGTH) for _ in range(count)]
        values = self._pool(shape)
        if distinct:
            return self._dice.sample(values, min(count, len(values)))
        return self._dice.choices(values, k=count)

    def value(self, shape: Shape, length: int) -> Any:
        dice = self._dice
        if isinstance(shape, Int):
            return dice.choice(self._pool(shape))
        if isinstance(shape, Text):
            count = self._count(shape.min_length, shape.max_length, length)
            return dice.text(count, shape.alphabet.letters[: self._width])
        if isinstance(shape, Grid):
            side = min(length, MAX_SIDE)
            rows, columns = (self._count(shape.min_length, shape.max_length, side) for _ in "rc")
            width = rows if shape.square else columns
            return shape.repaired([self._items(shape.cell, width) for _ in range(rows)])
        if isinstance(shape, List):
            count = self._count(shape.min_length, shape.max_length, length)
            items = self._items(shape.item, count, distinct=shape.distinct)
            return sorted(items) if shape.ascending else items
        if isinstance(shape, Record):
            return [self.value(field, MAX_WORD_LENGTH) for field in shape.fields.values()]
        if isinstance(shape, Tree):
            return self._tree(shape, self._count(shape.min_nodes, shape.max_nodes, length))
        if isinstance(shape, Calls):
            first, *_ = names = list(shape.methods)
            return [
                [
                    name,
                    *(self.value(kind, MAX_WORD_LENGTH) for kind in shape.methods[name].values()),
                ]
                for name in (first, *dice.choices([first, *names], k=length))
            ]
        return shape.random(dice, length)
