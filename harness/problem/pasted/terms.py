"""The arithmetic of constraints: places in an input, sums of them, and comparisons."""

import math
import operator
from collections.abc import Callable, Iterator
from itertools import product, repeat
from typing import Any, NamedTuple, cast

# These stand for the index of every item in turn, and of the last.
EACH, LAST = -2, -1
LARGEST_EXPONENT = 100
# The arguments by name, and any other letter that a constraint has defined, such as n.
Values = dict[str, Any]
Position = tuple[int, ...]
Range = tuple[float, float]


class Unknown(Exception):
    """A place that the input does not have, or does not have yet."""


class Place(NamedTuple):
    """`grid[i][0]` is Place("grid", (EACH, 0)). A tree's items are the values of its nodes."""

    name: str
    steps: tuple[int, ...] = ()
    is_length: bool = False

    def inner(self, step: int = EACH) -> "Place":
        return Place(self.name, (*self.steps, step))

    @property
    def length(self) -> "Place":
        return self._replace(is_length=True)

    def covers(self, other: "Place") -> bool:
        is_alike = (self.name, self.is_length, len(self.steps)) == (
            other.name,
            other.is_length,
            len(other.steps),
        )
        return is_alike and all(own in (EACH, step) for own, step in zip(self.steps, other.steps))

    def __str__(self) -> str:
        indices = (
            "ijk"[depth % len("ijk")] if step == EACH else step
            for depth, step in enumerate(self.steps)
        )
        return (
            self.name
            + "".join(f"[{each}]" for each in indices)
            + (".length" if self.is_length else "")
        )

    def every(self, values: Values) -> list[Any]:
        found = [values[self.name]]
        for step in self.steps:
            if step == EACH:
                found = [item for items in found for item in items]
            else:
                found = [items[step] for items in found]
        return list(map(len, found)) if self.is_length else found


class Operation(NamedTuple):
    symbol: str
    operands: tuple["Term", ...]


Term = int | float | Place | Operation
# What is said of a place, such as ("<=", 100).
Limit = tuple[str, Term]


def _power(base: float, exponent: float) -> float:
    return (
        math.inf
        if abs(exponent) > LARGEST_EXPONENT or abs(base) > 10**LARGEST_EXPONENT
        else cast(float, base**exponent)
    )


OPERATIONS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
    "^": _power,
    "min": min,
    "max": max,
    "abs": abs,
    "floor": math.floor,
}
_INVERSES = {"+": "-", "-": "+", "*": "//"}
COMPARISONS = {"<": operator.lt, "<=": operator.le, "==": operator.eq, "!=": operator.ne}


def value_of(term: Term, values: Values, at: Position = ()) -> Any:
    try:
        if isinstance(term, Operation):
            if term.symbol == "sum":
                return sum(cast(Place, term.operands[0]).every(values))
            return OPERATIONS[term.symbol](*(value_of(each, values, at) for each in term.operands))
        if not isinstance(term, Place):
            return term
        value = values[term.name]
        for depth, step in enumerate(term.steps):
            value = value[at[depth] if step == EACH else step]
        if value is None:
            raise Unknown
        return len(value) if term.is_length else value
    except (LookupError, TypeError, ArithmeticError):
        raise Unknown from None


def column_of(term: Term, values: Values) -> Any:
    """Its value. Where that varies with the position, a list of them."""
    if isinstance(term, Place) and EACH in term.steps:
        return term.every(values)
    if not isinstance(term, Operation) or term.symbol == "sum":
        return value_of(term, values)
    return _applied(OPERATIONS[term.symbol], [column_of(each, values) for each in term.operands])


def _applied(function: Callable[..., Any], operands: list[Any]) -> Any:
    lengths = {len(each) for each in operands if isinstance(each, list)}
    if len(lengths) > 1:
        raise Unknown
    if not lengths:
        return function(*operands)
    columns = (each if isinstance(each, list) else repeat(each) for each in operands)
    return list(map(function, *columns))


def places_in(term: Term) -> list[Place]:
    """Those that vary with the position. A sum is over all positions."""
    if isinstance(term, Operation):
        if term.symbol == "sum":
            return [Place(cast(Place, term.operands[0]).name).length]
        return [place for each in term.operands for place in places_in(each)]
    return [term] if isinstance(term, Place) else []


def range_of(term: Term, known: Callable[[Place], Range]) -> Range:
    """It takes an operation's extremes to be at the corners, as those of real constraints are."""
    if not isinstance(term, Operation):
        return known(term) if isinstance(term, Place) else (term, term)
    ranges = [range_of(each, known) for each in term.operands]
    try:
        if term.symbol == "//":
            term = term._replace(symbol="/")
        corners = [OPERATIONS[term.symbol](*corner) for corner in product(*ranges)]
        if term.symbol not in ("%", "abs") and not any(corner != corner for corner in corners):
            return min(corners), max(corners)
    except (KeyError, ArithmeticError, TypeError, ValueError):
        pass
    return -math.inf, math.inf


class Relation(NamedTuple):
    left: Term
    comparison: str
    right: Term

    @property
    def places(self) -> list[Place]:
        return places_in(self.left) + places_in(self.right)

    def holds(self, values: Values) -> bool:
        sides = [column_of(self.left, values), column_of(self.right, values)]
        outcome = _applied(COMPARISONS[self.comparison], sides)
        return all(outcome) if isinstance(outcome, list) else bool(outcome)

    def solutions(self) -> Iterator[tuple[Place, Term]]:
        """What an equation makes of a place: `edges.length == n - 1` gives n too."""
        if self.comparison != "==":
            return
        for one, other in ((self.left, self.right), (self.right, self.left)):
            match one:
                case Place():
                    yield one, other
                case Operation("+" | "-" | "*" as symbol, (Place() as place, int(number))) | (
                    Operation("+" | "*" as symbol, (int(number), Place() as place))
                ):
                    yield place, Operation(_INVERSES[symbol], (other, number))

    def limits(self, place: Place) -> Iterator[Limit]:
        """What it says of this place, with the place on the left."""
        if self.comparison == "==":
            yield from (("==", term) for each, term in self.solutions() if each.covers(place))
            return
        if isinstance(self.left, Place) and self.left.covers(place):
            yield self.comparison, self.right
        if isinstance(self.right, Place) and self.right.covers(place):
            yield self.comparison.replace("<", ">"), self.left


def narrowed(bounds: Range, comparison: str, other: Range, step: float = 1) -> Range:
    low, high = bounds
    if comparison in ("<", "<=", "=="):
        high = min(high, other[1] - step if comparison == "<" else other[1])
    if comparison in (">", ">=", "=="):
        low = max(low, other[0] + step if comparison == ">" else other[0])
    return low, high
