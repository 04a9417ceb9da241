"""The shape of a value that is one of a few."""

from collections.abc import Iterator
from typing import Any

from harness.shapes.dice import Dice
from harness.shapes.shape import Shape, Violation
from harness.text import brief, to_json


class OneOf(Shape):
    """Numbers or strings, the simplest first."""

    def __init__(self, *values: int | str) -> None:
        self.values = values
        self.types = (type(values[0]),)
        self.annotation = self.types[0].__name__

    def constraints(self, name: str) -> list[str]:
        *others, last = map(to_json, self.values)
        return [f"{name} is {', '.join(others)} or {last}"]

    def violation(self, value: Any, name: str) -> Violation | None:
        if type(value) in self.types and value in self.values:
            return None
        return Violation(f"is {brief(value, 30)}", self.constraints(name)[0])

    def allows_all(self, values: list[Any]) -> bool:
        return set(map(type, values)) == set(self.types) and set(values) <= set(self.values)

    def random(self, dice: Dice, size: int) -> int | str:
        """Each case favours some of the values."""
        weights = dice.for_this_case(
            self.values, lambda: dice.choices((1, 2, 6), k=len(self.values))
        )
        return dice.choices(self.values, weights)[0]

    def simpler(self, value: int | str) -> Iterator[int | str]:
        return iter(self.values[: self.values.index(value)])
