"""Inputs that a solution can reach only by asking."""

import operator
from collections.abc import Callable
from typing import Any

from harness.worker.codecs.codec import CaseContext, Codec, Unreadable


def _secret(name: str, answer: Callable[[int, int], object]) -> Codec:
    """Hides a number, with which the global function `name` compares its argument."""
    secret = 0

    def hide(value: int, context: CaseContext) -> None:
        nonlocal secret
        secret = value

    def ask(number: int) -> object:
        return answer(number, secret)

    ask.__name__ = ask.__qualname__ = name
    return Codec(hide, classes={name: ask}, passed=False)


def bad_version() -> Codec:
    return _secret("isBadVersion", lambda version, first_bad: version >= first_bad)


def picked_number() -> Codec:
    def compare(number: int, pick: int) -> int:
        if number == pick:
            return 0
        return -1 if number > pick else 1

    return _secret("guess", compare)


def acquaintances() -> Codec:
    """Hides who knows whom behind the global function `knows`, and passes how many there are."""
    rows: list[list[int]] = []

    def hide(graph: list[list[int]], context: CaseContext) -> int:
        rows[:] = graph
        return len(graph)

    def knows(a: int, b: int) -> bool:
        return rows[operator.index(a)][operator.index(b)] == 1

    knows.__qualname__ = knows.__name__
    return Codec(hide, classes={"knows": knows})


class MountainArray:
    def __init__(self, values: list[int]) -> None:
        self._values = values
        self.gets = 0

    def get(self, index: int) -> int:
        self.gets += 1
        return self._values[operator.index(index)]

    def length(self) -> int:
        return len(self._values)


class BinaryMatrix:
    def __init__(self, rows: list[list[int]]) -> None:
        self._rows = rows
        self.gets = 0

    def get(self, row: int, col: int) -> int:
        self.gets += 1
        return self._rows[operator.index(row)][operator.index(col)]

    def dimensions(self) -> list[int]:
        return [len(self._rows), len(self._rows[0])]


def _with_budget(wrapper: type[MountainArray | BinaryMatrix], max_gets: int) -> Codec:
    def build(values: list[Any], context: CaseContext) -> object:
        hidden = wrapper(values)

        def audit() -> None:
            if hidden.gets > max_gets:
                raise Unreadable(
                    f"Your code called get {hidden.gets:,} times, and may call it {max_gets:,}."
                )

        context.audits.append(audit)
        return hidden

    return Codec(build, classes={wrapper.__name__: wrapper})


def mountain_array(max_gets: int) -> Codec:
    return _with_budget(MountainArray, max_gets)


def binary_matrix(max_gets: int) -> Codec:
    return _with_budget(BinaryMatrix, max_gets)
