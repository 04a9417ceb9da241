"""Shapes of inputs that a solution can reach only by asking."""

from typing import Any

from harness.shapes.choices import OneOf
from harness.shapes.grids import Grid
from harness.shapes.lists import List
from harness.shapes.numbers import Int
from harness.shapes.shape import Supplied, Violation
from harness.worker.protocol import Descriptor

_IS_BAD_VERSION = """
def isBadVersion(version: int) -> bool: ...
"""
_GUESS = """
def guess(num: int) -> int: ...
"""
_MOUNTAIN_ARRAY = """
class MountainArray:
    def get(self, index: int) -> int: ...
    def length(self) -> int: ...
"""
_KNOWS = """
def knows(a: int, b: int) -> bool: ...
"""
_BINARY_MATRIX = """
class BinaryMatrix:
    def get(self, row: int, col: int) -> int: ...
    def dimensions(self) -> list[int]: ...
"""


class BadVersion(Int):
    """The first version for which `isBadVersion` is true."""

    codec = "bad_version"
    passed = False
    supplied = (Supplied("isBadVersion", _IS_BAD_VERSION),)


class PickedNumber(Int):
    """The number that `guess` compares with."""

    codec = "picked_number"
    passed = False
    supplied = (Supplied("guess", _GUESS),)


class Mountain(List):
    """A list that is passed as a `MountainArray`, whose `get` has a budget of calls."""

    codec = "mountain_array"

    def __init__(self, item: Int, min_length: int, max_length: int, *, max_gets: int) -> None:
        super().__init__(item, min_length, max_length)
        self.max_gets = max_gets
        self.annotation = "MountainArray"
        self.supplied = (Supplied("MountainArray", _MOUNTAIN_ARRAY),)

    def descriptor(self) -> Descriptor:
        return [self.codec, self.max_gets]


class Acquaintances(Grid):
    """A square of 0s and 1s that `knows` reads. A solution gets only its side, as `n`."""

    codec = "acquaintances"
    passed_as = "n"

    def __init__(self, min_people: int, max_people: int) -> None:
        super().__init__(OneOf(0, 1), min_people, max_people, square=True)
        self.annotation, self.supplied = "int", (Supplied("knows", _KNOWS),)

    def descriptor(self) -> Descriptor:
        return [self.codec]

    def constraints(self, name: str) -> list[str]:
        return [*super().constraints(name), f"{name}[i][i] is 1"]

    def violation(self, value: Any, name: str) -> Violation | None:
        if violation := super().violation(value, name):
            return violation
        for person, row in enumerate(value):
            if not row[person]:
                return Violation("is 0", self.constraints(name)[-1]).inside(person).inside(person)
        return None

    def repaired(self, rows: list[list[Any]]) -> list[list[Any]]:
        return [[*row[:person], 1, *row[person + 1 :]] for person, row in enumerate(rows)]


class HiddenMatrix(Grid):
    """Rows of 0s and then 1s, passed as a `BinaryMatrix`, whose `get` has a budget of calls."""

    codec = "binary_matrix"
    passed_as = "binaryMatrix"

    def __init__(self, min_side: int, max_side: int, *, max_gets: int) -> None:
        super().__init__(OneOf(0, 1), min_side, max_side)
        self.item = List(self.cell, min_side, max_side, ascending=True)
        self.max_gets = max_gets
        self.annotation = "BinaryMatrix"
        self.supplied = (Supplied("BinaryMatrix", _BINARY_MATRIX),)

    def descriptor(self) -> Descriptor:
        return [self.codec, self.max_gets]

    def repaired(self, rows: list[list[Any]]) -> list[list[Any]]:
        return [sorted(row) for row in rows]
