"""What every shape offers. A shape is declared once, and yields all that we need of it."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from harness.shapes.dice import Dice
from harness.text import brief, type_name


class Breach(NamedTuple):
    """How a value breaks a constraint. `where` is an index path such as `[2][0]`."""

    fact: str
    constraint: str
    where: str = ""

    def inside(self, index: int) -> "Breach":
        return self._replace(where=f"[{index}]{self.where}")


class Shape:
    annotation = ""
    # How the worker builds and reads the value.
    form = "plain"
    types: tuple[type, ...] = ()

    def constraints(self, name: str) -> list[str]:
        return []

    def breach(self, value: Any, name: str) -> Breach | None:
        """Why `value` is not a legal input, if it is not."""
        raise NotImplementedError

    def misfit(self, value: Any) -> str | None:
        """The part of a result that has the wrong type, if any. Bounds do not apply."""
        if type(value) in self.types:
            return None
        return "None" if value is None else f"the {type_name(value)} {brief(value, 30)}"

    def random(self, dice: Dice, size: int) -> Any:
        raise NotImplementedError

    def simpler(self, value: Any) -> Iterator[Any]:
        """Legal values that are simpler than a legal `value`, the boldest first."""
        return iter(())

    def tidy(self, value: Any) -> Any:
        """The usual spelling of a typed value."""
        return value

    def draw(self, value: Any) -> list[str]:
        """A picture of a small value, where one helps."""
        return []


def shorter(items: Sequence[Any], least: int) -> Iterator[Any]:
    """A list or string with a stretch cut out, the longest stretches first."""
    whole: Any = items
    stretch = len(items) - least
    while stretch > 0:
        for start in range(0, len(items), stretch):
            yield whole[:start] + whole[start + stretch :]
        stretch //= 2


def random_length(dice: Dice, size: int, least: int, most: int) -> int:
    top = min(most, least + size)
    return max(dice.randint(least, top), dice.randint(least, top))
