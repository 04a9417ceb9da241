"""Inputs that a solution can reach only by asking."""

import operator
from collections.abc import Callable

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


class MountainArray:
    def __init__(self, values: list[int]) -> None:
        self._values = values
        self.gets = 0

    def get(self, index: int) -> int:
        self.gets += 1
        return self._values[operator.index(index)]

    def length(self) -> int:
        return len(self._values)


def mountain_array(max_gets: int) -> Codec:
    def build(values: list[int], context: CaseContext) -> MountainArray:
        array = MountainArray(values)

        def audit() -> None:
            if array.gets > max_gets:
                raise Unreadable(
                    f"Your code called get {array.gets:,} times, and may call it {max_gets}."
                )

        context.audits.append(audit)
        return array

    return Codec(build, classes={"MountainArray": MountainArray})
