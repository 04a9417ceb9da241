"""The ways in which a key may stand for a smaller input: a prefix, a suffix, a subtree."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import Any, Literal, NamedTuple

from harness.coach.why.partial_results import Nodes
from harness.problem.entries.entry import Args
from harness.shapes.grids import Grid
from harness.shapes.shape import Shape

Kind = Literal["is", "prefix", "suffix", "last", "rest"]
MAX_KEY_LENGTH = 4


class Cut(NamedTuple):
    """One part of a key, plus `offset`, says how much of one argument is meant."""

    part: int
    argument: int
    kind: Kind
    offset: int = 0
    # It cuts a grid's columns, and not its rows.
    is_across: bool = False

    def applied(self, whole: Any, value: Any, key: tuple[Any, ...]) -> Any:
        """`value` may have been cut already, at its end. Returns None if the key does not fit."""
        given = key[self.part]
        if self.kind == "is" and not isinstance(given, int):
            return list(given.values) if isinstance(given, Nodes) else given
        if type(given) is not int or (self.kind == "is" and not isinstance(whole, int)):
            return None
        count = given + self.offset
        if isinstance(whole, int):
            return count if self.kind == "is" else whole - count
        if self.is_across:
            rows = [self._slice(row, count) for row in value]
            return None if None in rows else rows
        return self._slice(value, count)

    def _slice(self, items: Any, count: int) -> Any:
        if not 0 <= count <= len(items):
            return None
        start = {"prefix": 0, "suffix": count, "last": len(items) - count}[self.kind]
        return items[start : count if self.kind == "prefix" else None]


Reading = tuple[Cut, ...]


def smaller_input(reading: Reading, args: Args, key: tuple[Any, ...]) -> Args | None:
    values = list(args)
    for cut in sorted(reading, key=lambda cut: cut.kind != "prefix"):
        if cut.part >= len(key):
            return None
        values[cut.argument] = cut.applied(args[cut.argument], values[cut.argument], key)
        if values[cut.argument] is None:
            return None
    return tuple(values)


def readings(
    shapes: Sequence[Shape], args: Args, key: tuple[Any, ...], max_offset: int
) -> Iterator[Reading]:
    """Yields the plainest first. One uses up to two parts of the key, or all as they are."""
    options = [
        [
            cut
            for argument, shape in enumerate(shapes)
            for cut in _cuts(part, given, argument, shape, args[argument], max_offset)
        ]
        for part, given in enumerate(key[:MAX_KEY_LENGTH])
    ]
    if len(key) == len(args) > 2:
        yield tuple(Cut(at, at, "is") for at in range(len(key)))
    for first, second in combinations(options, 2):
        yield from (pair for pair in product(first, second) if _go_together(*pair))
    yield from ((cut,) for cuts in options for cut in cuts)


def _cuts(
    part: int, given: Any, argument: int, shape: Shape, value: Any, max_offset: int
) -> Iterator[Cut]:
    offsets = range(max_offset + 1)
    if isinstance(given, Nodes):
        yield from [Cut(part, argument, "is")] if shape.may_be_none else ()
    elif type(given) is not int:
        yield from [Cut(part, argument, "is")] if type(given) is type(value) else ()
    elif type(value) is int:
        yield from (Cut(part, argument, "is", offset) for offset in offsets)
        yield Cut(part, argument, "rest")
    elif isinstance(value, list | str) and shape.figure != "tree":
        for is_across in (False, True) if isinstance(shape, Grid) else (False,):
            yield from (Cut(part, argument, "prefix", offset, is_across) for offset in offsets)
            yield Cut(part, argument, "suffix", 0, is_across)
            yield from (Cut(part, argument, "last", offset, is_across) for offset in offsets)


def _go_together(first: Cut, second: Cut) -> bool:
    if (first.argument, first.is_across) != (second.argument, second.is_across):
        return True
    return (first.kind, second.kind) == ("suffix", "prefix")
