"""Shapes of grids and boards."""

from collections.abc import Iterator
from typing import Any

from harness.shapes.dice import Dice
from harness.shapes.lists import List
from harness.shapes.shape import Shape, Violation, random_length, shorter
from harness.shapes.strings import Text

MAX_RANDOM_SIDE = 8


class Grid(List):
    """Rows of equal length. Each side is from `min_side` to `max_side`."""

    figure = "grid"

    def __init__(self, cell: Shape, min_side: int, max_side: int, *, square: bool = False) -> None:
        super().__init__(List(cell, min_side, max_side), min_side, max_side)
        self.cell, self.square = cell, square

    def _outline_rule(self, name: str) -> str:
        return f"{name} is square" if self.square else f"the rows of {name} are equally long"

    def constraints(self, name: str) -> list[str]:
        return [*super().constraints(name), self._outline_rule(name)]

    def violation(self, value: Any, name: str) -> Violation | None:
        if violation := super().violation(value, name):
            return violation
        for index, row in enumerate(value):
            if len(row) != len(value if self.square else value[0]):
                return Violation(f"has length {len(row)}", self._outline_rule(name)).inside(index)
        return None

    def random(self, dice: Dice, size: int) -> list[list[Any]]:
        reach = min(1 + size // 2, MAX_RANDOM_SIDE)
        rows, columns = (
            random_length(dice, reach, self.min_length, self.max_length) for _ in range(2)
        )
        width = rows if self.square else columns
        cells = [[self.cell.random(dice, size) for _ in range(width)] for _ in range(rows)]
        return self.repaired(cells)

    def repaired(self, rows: list[list[Any]]) -> list[list[Any]]:
        """Returns freely chosen cells in the form that this kind of grid promises."""
        return rows

    def simpler(self, value: list[list[Any]]) -> Iterator[list[list[Any]]]:
        return (other for other in self._variants(value) if other == self.repaired(other))

    def _variants(self, value: list[list[Any]]) -> Iterator[list[list[Any]]]:
        rows, columns = list(range(len(value))), list(range(len(value[0])))
        for kept in shorter(rows, self.min_length):
            yield [[value[r][c] for c in (kept if self.square else columns)] for r in kept]
        if not self.square:
            for kept in shorter(columns, self.min_length):
                yield [[row[c] for c in kept] for row in value]
        for r, row in enumerate(value):
            for c, cell in enumerate(row):
                for replacement in self.cell.simpler(cell):
                    yield [*value[:r], [*row[:c], replacement, *row[c + 1 :]], *value[r + 1 :]]

    def draw(self, value: list[list[Any]]) -> list[str]:
        width = max((len(str(cell)) for row in value for cell in row), default=0)
        return [" ".join(str(cell).rjust(width) for cell in row) for row in value]


class Board(List):
    """A result that is a list of strings, one for each row."""

    figure = "grid"

    def __init__(self) -> None:
        super().__init__(Text())

    def draw(self, value: list[str]) -> list[str]:
        return [" ".join(row) for row in value]
