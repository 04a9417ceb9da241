"""Shapes of whole numbers, floats and booleans."""

from collections.abc import Iterator
from typing import Any

from harness.shapes.dice import Dice
from harness.shapes.shape import Breach, Shape
from harness.text import between, brief


class Bool(Shape):
    """A result."""

    annotation = "bool"
    types = (bool,)


class Float(Shape):
    """A result, right within `TOLERANCE`."""

    annotation = "float"
    types = (float, int)
    TOLERANCE = 1e-5


class Int(Shape):
    annotation = "int"
    types = (int,)

    def __init__(self, low: int = -(2**31), high: int = 2**31 - 1) -> None:
        self.low, self.high = low, high
        self._simplest = self._clamp(0)

    def _clamp(self, value: int) -> int:
        return max(self.low, min(self.high, value))

    def constraints(self, name: str) -> list[str]:
        return [between(self.low, name, self.high)]

    def breach(self, value: Any, name: str) -> Breach | None:
        if type(value) is not int:
            return Breach(f"is {brief(value, 30)}, not a whole number", *self.constraints(name))
        if not self.low <= value <= self.high:
            return Breach(f"is {brief(value, 30)}", *self.constraints(name))
        return None

    def random(self, dice: Dice, size: int) -> int:
        """Mostly small and often repeated. Some cases sit at a bound or range widely."""
        mood = dice.for_this_case((self.low, self.high), dice.random)
        centre, reach = self._simplest, size + 1
        if mood < 0.18:
            reach = 1 + size // 4
        elif mood < 0.23:
            centre = self.high
        elif mood < 0.28:
            centre = self.low
        elif mood < 0.42 and dice.chance(0.35):
            edges = (
                self.low,
                self.low,
                self.low + 1,
                -1,
                0,
                1,
                self.high - 1,
                self.high,
                self.high,
            )
            return self._clamp(dice.choice(edges))
        elif mood > 0.88:
            reach = 2 ** dice.randint(1, (self.high - self.low).bit_length() + 1)
        elif mood > 0.76:
            reach *= 4
        low, high = max(self.low, centre - reach), min(self.high, centre + reach)
        return low + int(dice.random() * (high - low + 1))

    def simpler(self, value: int) -> Iterator[int]:
        distance = value - self._simplest
        step = 1 if distance > 0 else -1
        near = [self._simplest + step * gap for gap in (0, 1, 2) if gap < abs(distance)]
        far = [value - step * (abs(distance) >> n) for n in range(1, abs(distance).bit_length())]
        return iter(dict.fromkeys(near + far))
