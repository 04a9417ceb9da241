"""Draws short inputs from a few neighbouring values, where coincidences are common."""

from typing import Any

from harness.problem.definition import Problem
from harness.problem.entries.entry import Args
from harness.shapes.calls import Calls
from harness.shapes.dice import Dice
from harness.shapes.grids import Grid
from harness.shapes.lists import List, Record
from harness.shapes.numbers import Int
from harness.shapes.shape import Shape
from harness.shapes.strings import Text
from harness.shapes.trees import Tree, tree_of

WIDTHS, LENGTHS = (2, 3, 4, 5, 6, 7, 8, 10, 13, 20), (3, 4, 5, 6, 7, 8, 10, 12)
MAX_WORD_LENGTH, MAX_SIDE = 4, 5


def dense_input(problem: Problem, dice: Dice) -> Args:
    dice.next_case()
    draw = _Draw(dice)
    return tuple(draw.value(shape, draw.length) for shape in problem.entry.params.values())


class _Draw:
    def __init__(self, dice: Dice) -> None:
        self._dice, self._width, self.length = dice, dice.choice(WIDTHS), dice.choice(LENGTHS)
        # Where the values start, from the simplest one.
        self._offset = dice.choice((0, 1, -(self._width // 2)))
        self._same_lengths = dice.chance(0.4)

    def _count(self, fewest: int, most: int, wanted: int) -> int:
        count = wanted if self._same_lengths else 1 + int(self._dice.random() * wanted)
        return max(fewest, min(most, count))

    def _range(self, shape: Int) -> range:
        first = max(shape.low, min(shape.high, max(shape.low, 0) + self._offset))
        return range(first, min(shape.high + 1, first + self._width))

    def _items(self, shape: Shape, count: int, *, distinct: bool = False) -> list[Any]:
        if not isinstance(shape, Int):
            return [self.value(shape, MAX_WORD_LENGTH) for _ in range(count)]
        values = self._range(shape)
        if distinct:
            return self._dice.sample(values, min(count, len(values)))
        return self._dice.choices(values, k=count)

    def value(self, shape: Shape, length: int) -> Any:
        dice = self._dice
        if isinstance(shape, Int):
            return dice.choice(self._range(shape))
        if isinstance(shape, Text):
            count = self._count(shape.min_length, shape.max_length, length)
            return dice.text(count, shape.alphabet.letters[: self._width])
        if isinstance(shape, Grid):
            side = min(length, MAX_SIDE)
            rows, columns = (self._count(shape.min_length, shape.max_length, side) for _ in "rc")
            return [self._items(shape.cell, rows if shape.square else columns) for _ in range(rows)]
        if isinstance(shape, List):
            count = self._count(shape.min_length, shape.max_length, length)
            items = self._items(shape.item, count, distinct=shape.distinct)
            return sorted(items) if shape.ascending else items
        if isinstance(shape, Record):
            return [self.value(field, MAX_WORD_LENGTH) for field in shape.fields.values()]
        if isinstance(shape, Tree):
            count = self._count(shape.min_nodes, shape.max_nodes, length)
            values = self._items(shape.value, count, distinct=shape.distinct)
            return tree_of(dice, sorted(values) if shape.search else values)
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
