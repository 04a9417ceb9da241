"""The arithmetic of constraints: paths into an input, sums of them, and comparisons."""

import math
import operator
from collections.abc import Callable, Iterator
from itertools import cycle, product, repeat
from typing import Any, NamedTuple, cast

# These stand for the index of every item in turn, and of the last.
EACH, LAST = -2, -1
MAX_EXPONENT = 100
# The arguments by name, and any other letter that a constraint has defined, such as n.
Values = dict[str, Any]
Position = tuple[int, ...]
Range = tuple[float, float]


class Unknown(Exception):
    """A path that the input does not have, or does not have yet."""


class AccessPath(NamedTuple):
    """Points into an input: `grid[i][0]` has the steps (EACH, 0). A tree's items are its values."""

    name: str
    steps: tuple[int, ...] = ()
    is_length: bool = False

    def inner(self, step: int = EACH) -> "AccessPath":
        return AccessPath(self.name, (*self.steps, step))

    @property
    def length(self) -> "AccessPath":
        return self._replace(is_length=True)

    def covers(self, other: "AccessPath") -> bool:
        if self.name != other.name or self.is_length != other.is_length:
            return False
        if len(self.steps) != len(other.steps):
            return False
        return all(own in (EACH, step) for own, step in zip(self.steps, other.steps))

    def __str__(self) -> str:
        text = self.name
        for step, letter in zip(self.steps, cycle("ijk")):
            text += f"[{letter if step == EACH else step}]"
        return f"{text}.length" if self.is_length else text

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


Term = int | float | AccessPath | Operation
# What is said of a path, such as ("<=", 100).
Limit = tuple[str, Term]


def _power(base: float, exponent: float) -> float:
    if abs(exponent) > MAX_EXPONENT or abs(base) > 10**MAX_EXPONENT:
        return math.inf
    return cast(float, base**exponent)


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
# Each takes all the values at a path. One more symbol, "index", gives the i of a path.
TOTALS: dict[str, Callable[[list[Any]], int]] = {
    "sum": sum,
    "distinct": lambda items: len(set(items)),
    "words": lambda letters: len("".join(letters).split()),
}
_INVERSES = {"+": "-", "-": "+", "*": "//"}
COMPARISONS = {"<": operator.lt, "<=": operator.le, "==": operator.eq, "!=": operator.ne}


def value_of(term: Term, values: Values, position: Position = ()) -> Any:
    try:
        if isinstance(term, Operation):
            if term.symbol in TOTALS:
                return TOTALS[term.symbol](cast(AccessPath, term.operands[0]).every(values))
            if term.symbol == "index":
                return position[0]
            return OPERATIONS[term.symbol](
                *(value_of(operand, values, position) for operand in term.operands)
            )
        if not isinstance(term, AccessPath):
            return term
        value = values[term.name]
        for depth, step in enumerate(term.steps):
            value = value[position[depth] if step == EACH else step]
        if value is None:
            raise Unknown
        return len(value) if term.is_length else value
    except (LookupError, TypeError, ArithmeticError):
        raise Unknown from None


def column_of(term: Term, values: Values) -> Any:
    """Returns a term's value, or a list of its values where it varies with the position."""
    if isinstance(term, AccessPath) and EACH in term.steps:
        return term.every(values)
    if not isinstance(term, Operation) or term.symbol in TOTALS:
        return value_of(term, values)
    if term.symbol == "index":
        path = cast(AccessPath, term.operands[0])
        rows = ({path.name: [row]} for row in values[path.name])
        return [index for index, row in enumerate(rows) for _ in path.every(row)]
    return _applied(
        OPERATIONS[term.symbol], [column_of(operand, values) for operand in term.operands]
    )


def _applied(function: Callable[..., Any], operands: list[Any]) -> Any:
    lengths = {len(operand) for operand in operands if isinstance(operand, list)}
    if len(lengths) > 1:
        raise Unknown
    if not lengths:
        return function(*operands)
    columns = (operand if isinstance(operand, list) else repeat(operand) for operand in operands)
    return list(map(function, *columns))


def paths_in(term: Term) -> list[AccessPath]:
    """Returns the paths that a term depends on. A total counts as the length of its list."""
    if isinstance(term, Operation):
        if term.symbol in TOTALS:
            return [AccessPath(cast(AccessPath, term.operands[0]).name).length]
        return [path for operand in term.operands for path in paths_in(operand)]
    return [term] if isinstance(term, AccessPath) else []


def range_of(term: Term, known: Callable[[AccessPath], Range]) -> Range:
    """Returns a term's range, taking its extremes to be at the ends of its operands' ranges."""
    if not isinstance(term, Operation):
        return known(term) if isinstance(term, AccessPath) else (term, term)
    if term.symbol in TOTALS or term.symbol == "index":
        path = cast(AccessPath, term.operands[0])
        most = known(AccessPath(path.name).length)[1]
        if term.symbol != "sum":
            return 0, most
        low, high = known(path)
        is_flat = len(path.steps) == 1 and most > 0 and high > 0
        return (0 if low >= 0 else -math.inf), (most * high if is_flat else math.inf)
    ranges = [range_of(operand, known) for operand in term.operands]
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
    def paths(self) -> list[AccessPath]:
        return paths_in(self.left) + paths_in(self.right)

    def holds(self, values: Values) -> bool:
        sides = [column_of(self.left, values), column_of(self.right, values)]
        outcome = _applied(COMPARISONS[self.comparison], sides)
        return all(outcome) if isinstance(outcome, list) else bool(outcome)

    def solutions(self) -> Iterator[tuple[AccessPath, Term]]:
        """Solves an equation for each of its paths: `edges.length == n - 1` gives n too."""
        if self.comparison != "==":
            return
        for one, other in ((self.left, self.right), (self.right, self.left)):
            match one:
                case AccessPath():
                    yield one, other
                case Operation("+" | "-" | "*" as symbol, (AccessPath() as path, int(number))) | (
                    Operation("+" | "*" as symbol, (int(number), AccessPath() as path))
                ):
                    yield path, Operation(_INVERSES[symbol], (other, number))

    def limits(self, path: AccessPath) -> Iterator[Limit]:
        """Yields the limits that the relation sets on this path, with the path on the left."""
        if self.comparison == "==":
            yield from (("==", term) for solved, term in self.solutions() if solved.covers(path))
            return
        if isinstance(self.left, AccessPath) and self.left.covers(path):
            yield self.comparison, self.right
        if isinstance(self.right, AccessPath) and self.right.covers(path):
            yield self.comparison.replace("<", ">"), self.left


def narrowed(bounds: Range, comparison: str, other: Range, step: float = 1) -> Range:
    low, high = bounds
    if comparison in ("<", "<=", "=="):
        high = min(high, other[1] - step if comparison == "<" else other[1])
    if comparison in (">", ">=", "=="):
        low = max(low, other[0] + step if comparison == ">" else other[0])
    return low, high
