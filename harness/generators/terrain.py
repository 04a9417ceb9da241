"""Maps whose cells form regions with their neighbours."""

from collections.abc import Sequence
from typing import TypeVar

from harness.generators.grids import in_rows
from harness.shapes.dice import Dice
from harness.shapes.graphs import reachable

T = TypeVar("T")
Cell = tuple[int, int]


def digits(rows: str) -> list[list[int]]:
    """Returns a grid of one-digit numbers, from its rows written with spaces between them."""
    return [[int(digit) for digit in row] for row in rows.split()]


def patchwork(dice: Dice, rows: int, columns: int, cells: Sequence[T]) -> list[list[T]]:
    """Returns a rectangle of cells sampled from these. Repeat one to make it more common."""
    return in_rows(dice.choices(cells, k=rows * columns), columns)


def small_map(dice: Dice, size: int, *mixes: Sequence[T]) -> list[list[T]]:
    """Returns a patchwork of one of the mixes, with sides of at most `size` + 1."""
    rows, columns = dice.ints(2, 1 + size // 4, size + 1)
    return patchwork(dice, rows, columns, dice.choice(mixes))


def region(cells: set[Cell], start: Cell) -> set[Cell]:
    """Returns those of `cells` that steps up, down, left and right can reach from `start`."""

    def neighbours(cell: Cell) -> set[Cell]:
        r, c = cell
        return cells & {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}

    return reachable(start, neighbours)
