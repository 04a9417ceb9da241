"""Shapes of nested integers, written as an int or as a list of others."""

from collections.abc import Iterator
from typing import Any

from harness.shapes.dice import Dice
from harness.shapes.lists import List
from harness.shapes.numbers import Int
from harness.shapes.shape import Shape, Supplied, Violation, shorter
from harness.text import between, brief, is_nested_beyond, number

_NESTED_INTEGER = """
class NestedInteger:
    def __init__(self, value=None):  # With no value, an empty list.
        self._integer, self._list = value, []

    def isInteger(self) -> bool:
        return self._integer is not None

    def getInteger(self) -> int | None:  # None, if it holds a list.
        return self._integer

    def getList(self) -> list:  # Empty, if it holds an integer.
        return self._list

    def setInteger(self, value: int) -> None:
        self._integer, self._list = value, []

    def add(self, elem) -> None:  # Appends a NestedInteger to its list.
        self._integer = None
        self._list.append(elem)
"""
SHARES_OF_LISTS = (0.3, 0.5, 0.5, 0.7)
SHARE_OF_EMPTY_LISTS = 0.2


def parts_of(value: Any) -> list[Any]:
    """Returns the value, and every list and item inside it."""
    parts = [value]
    for part in parts:
        if type(part) is list:
            parts += part
    return parts


class Nested(Shape):
    """One `NestedInteger`, with up to `max_depth` lists one inside another."""

    annotation = "NestedInteger"
    types = (int, list)
    codec = "nested_integer"
    is_scalar = False
    has_order = False
    supplied = (Supplied("NestedInteger", _NESTED_INTEGER),)

    def __init__(
        self,
        value: Int | None = None,
        max_length: int = 10**6,
        *,
        max_depth: int = 50,
        allows_empty: bool = True,
    ) -> None:
        self.value, self.max_length, self.max_depth = value or Int(), max_length, max_depth
        self.min_length = 0 if allows_empty else 1

    def part(self) -> Shape:
        return self

    def _length_rule(self) -> str:
        return between(self.min_length, "items in each inner list", self.max_length)

    def _depth_rule(self, name: str) -> str:
        return f"{name} is at most {self.max_depth} lists deep"

    def constraints(self, name: str) -> list[str]:
        integers = self.value.constraints("each integer")
        return [*integers, self._length_rule(), self._depth_rule(name)]

    def violation(self, value: Any, name: str) -> Violation | None:
        if is_nested_beyond(value, self.max_depth):
            return Violation("is nested too deeply", self._depth_rule(name))
        return self._violation_inside(value)

    def _violation_inside(self, value: Any) -> Violation | None:
        if type(value) is not list:
            return self.value.violation(value, "each integer")
        if not self.min_length <= len(value) <= self.max_length:
            return Violation(f"has length {len(value):,}", self._length_rule())
        for index, item in enumerate(value):
            if violation := self._violation_inside(item):
                return violation.inside(index)
        return None

    def type_mismatch(self, value: Any) -> str | None:
        return next(filter(None, map(super().type_mismatch, parts_of(value))), None)

    def wrong_type(self, type_mismatch: str) -> str:
        return f"A NestedInteger must hold an int or a list, but one holds {type_mismatch}."

    def random(self, dice: Dice, size: int) -> Any:
        share = dice.for_this_case("share of lists", lambda: dice.choice(SHARES_OF_LISTS))

        def draw(room: int, depth: int) -> Any:
            if room < 1 or depth == self.max_depth or not dice.chance(share):
                return self.value.random(dice, size)
            if not self.min_length and dice.chance(SHARE_OF_EMPTY_LISTS):
                return []
            length = dice.randint(1, min(3, self.max_length))
            return [draw(room - length, depth + 1) for _ in range(length)]

        return draw(size + 1, 0)

    def simpler(self, value: Any) -> Iterator[Any]:
        if type(value) is not list:
            yield from self.value.simpler(value)
            return
        yield from value
        yield from shorter(value, self.min_length)
        for index, item in enumerate(value):
            for other in self.simpler(item):
                yield [*value[:index], other, *value[index + 1 :]]


class NestedList(List):
    """A list of `NestedInteger`s, which is the first of the `max_depth` levels.

    `max_items` bounds the integers and inner lists together.
    """

    item: Nested

    def __init__(
        self,
        value: Int | None = None,
        min_length: int = 0,
        max_length: int = 10**6,
        *,
        max_depth: int = 50,
        max_items: int = 10**6,
        allows_empty: bool = True,
    ) -> None:
        item = Nested(value, max_length, max_depth=max_depth - 1, allows_empty=allows_empty)
        super().__init__(item, min_length, max_length)
        self.max_depth, self.max_items = max_depth, max_items

    def constraints(self, name: str) -> list[str]:
        return [
            self._length_rule(name),
            *self.item.constraints(name)[:-1],
            f"{name} is at most {self.max_depth} lists deep, itself included",
            f"{name} holds at most {number(self.max_items)} integers and lists in all",
        ]

    def violation(self, value: Any, name: str) -> Violation | None:
        if type(value) is not list:
            return Violation(f"is {brief(value, 30)}, not a list", self._length_rule(name))
        if is_nested_beyond(value, self.max_depth):
            return Violation("is nested too deeply", self.constraints(name)[-2])
        if (count := len(parts_of(value)) - 1) > self.max_items:
            return Violation(f"holds {count:,} integers and lists", self.constraints(name)[-1])
        return super().violation(value, name)


class UnwrappedInt(Int):
    """A result that is an int, for which a `NestedInteger` that holds it passes too."""

    codec = "unwrapped_integer"
