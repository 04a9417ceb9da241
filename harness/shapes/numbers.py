"""Shapes of whole numbers, floats and booleans."""

from collections.abc import Iterator
from typing import Any

from harness.shapes.dice import Dice
from harness.shapes.shape import Shape, Violation
from harness.text import between, brief

# How the numbers of one random case are sampled, in cases out of a hundred.
_DISTRIBUTIONS = {
    "crowded": 18,
    "at the top": 5,
    "at the bottom": 5,
    "some extremes": 14,
    "small": 34,
    "roomy": 12,
    "any magnitude": 12,
}
SHARE_OF_EXTREMES = 0.35


class Bool(Shape):
    """A truth value. As a result, LeetCode takes None, 0 and 1 for one, so we do too."""

    annotation = "bool"
    types = (bool,)

    def violation(self, value: Any, name: str) -> Violation | None:
        if type(value) is bool:
            return None
        return Violation(f"is {brief(value, 30)}", f"{name} is true or false")

    def type_mismatch(self, value: Any) -> str | None:
        return None if self.is_loose(value) else super().type_mismatch(value)

    def is_loose(self, value: Any) -> bool:
        return value is None or (type(value) is int and value in (0, 1))

    def equal(self, expected: Any, got: Any) -> bool:
        return bool(expected) == bool(got)

    def canonical(self, value: Any) -> bool:
        return bool(value)

    def random(self, dice: Dice, size: int) -> bool:
        return dice.chance(0.5)


class Truthy(Bool):
    """A result that is only ever a condition, so `return self.stack` passes for it too."""

    codec = "truthy"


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

    def violation(self, value: Any, name: str) -> Violation | None:
        if type(value) is not int:
            return Violation(
                f"is {brief(value, 30)}, not a whole number", self.constraints(name)[0]
            )
        if not self.low <= value <= self.high:
            return Violation(f"is {brief(value, 30)}", self.constraints(name)[0])
        return None

    def allows_all(self, values: list[Any]) -> bool:
        if set(map(type, values)) != {int}:
            return False
        return bool(self.low <= min(values) and max(values) <= self.high)

    def random(self, dice: Dice, size: int) -> int:
        """Returns numbers that are mostly small and often repeat. Some cases sit at a bound."""
        distribution = dice.for_this_case(
            (self.low, self.high), lambda: dice.weighted(_DISTRIBUTIONS)
        )
        centre, reach = self._simplest, size + 1
        match distribution:
            case "crowded":
                reach = 1 + size // 4
            case "at the top":
                centre = self.high
            case "at the bottom":
                centre = self.low
            case "some extremes" if dice.chance(SHARE_OF_EXTREMES):
                low, high = self.low, self.high
                return self._clamp(dice.choice((low, low, low + 1, -1, 0, 1, high - 1, high, high)))
            case "roomy":
                reach *= 4
            case "any magnitude":
                reach = 2 ** dice.randint(1, (self.high - self.low).bit_length() + 1)
        low, high = max(self.low, centre - reach), min(self.high, centre + reach)
        return low + int(dice.random() * (high - low + 1))

    def simpler(self, value: int) -> Iterator[int]:
        distance = value - self._simplest
        step = 1 if distance > 0 else -1
        near = [self._simplest + step * gap for gap in (0, 1, 2) if gap < abs(distance)]
        far = [value - step * (abs(distance) >> n) for n in range(1, abs(distance).bit_length())]
        return iter(dict.fromkeys(near + far))


class Float(Shape):
    """A float: right within `TOLERANCE` as a result, and drawn with up to five decimals."""

    annotation = "float"
    types = (float, int)
    TOLERANCE = 1e-5
    # In a huge answer, the order of the operations alone moves it by more than that.
    RELATIVE_TOLERANCE = 1e-9

    def __init__(self, low: float = -1e9, high: float = 1e9) -> None:
        self.low, self.high = low, high

    def constraints(self, name: str) -> list[str]:
        return [f"{self.low:.10g} ≤ {name} ≤ {self.high:.10g}"]

    def violation(self, value: Any, name: str) -> Violation | None:
        if type(value) not in self.types:
            return Violation(f"is {brief(value, 30)}, not a number", self.constraints(name)[0])
        if not self.low <= value <= self.high:
            return Violation(f"is {brief(value, 30)}", self.constraints(name)[0])
        return None

    def equal(self, expected: Any, got: Any) -> bool:
        room = max(self.TOLERANCE, self.RELATIVE_TOLERANCE * abs(expected))
        return bool(expected - room <= got <= expected + room)

    def random(self, dice: Dice, size: int) -> float:
        centre = max(self.low, min(self.high, 0))
        reach = dice.choice((2, size + 1, self.high - self.low))
        value = dice.uniform(max(self.low, centre - reach), min(self.high, centre + reach))
        return float(max(self.low, min(self.high, round(value, dice.choice((0, 1, 5))))))

    def simpler(self, value: float) -> Iterator[float]:
        def complexity(number: float) -> tuple[int, float]:
            return len(repr(number)), abs(number)

        for other in dict.fromkeys((0.0, 1.0, 2.0, 0.5, round(value, 0), round(value, 1))):
            if self.low <= other <= self.high and complexity(other) < complexity(value):
                yield other

    def tidy(self, value: Any) -> Any:
        return float(value) if type(value) is int and self.low <= value <= self.high else value
