"""Grids, from their cells or their rows."""

from collections.abc import Sequence
from typing import TypeVar

from harness.shapes.dice import Dice

T = TypeVar("T")
Letters = list[list[str]]


def in_rows(cells: Sequence[T], width: int) -> list[list[T]]:
    """Returns the grid that holds these cells in reading order."""
    return [list(cells[start : start + width]) for start in range(0, len(cells), width)]


def board_of(rows: str) -> Letters:
    """Returns a board from its rows, written with spaces between them."""
    return [list(row) for row in rows.split()]


def filled(side: int, cell: T) -> list[list[T]]:
    return [[cell] * side for _ in range(side)]


def speckled(dice: Dice, side: int, cells: Sequence[T]) -> list[list[T]]:
    """Returns a square of cells sampled from these. Repeat one to make it more common."""
    return in_rows(dice.choices(cells, k=side * side), side)


def winding(side: int, path: T, wall: T) -> list[list[T]]:
    """Returns a square with one corridor, from the top left, that turns at each row's end."""
    grid = filled(side, path)
    for row in range(1, side, 2):
        grid[row] = [wall] * side
        grid[row][-1 if row % 4 == 1 else 0] = path
    return grid
