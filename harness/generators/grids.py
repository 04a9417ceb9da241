"""Grids, from their cells or their rows."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")
Letters = list[list[str]]


def in_rows(cells: Sequence[T], width: int) -> list[list[T]]:
    """The grid that holds these cells in reading order."""
    return [list(cells[start : start + width]) for start in range(0, len(cells), width)]


def board_of(rows: str) -> Letters:
    """A board from its rows, written with spaces between them."""
    return [list(row) for row in rows.split()]
