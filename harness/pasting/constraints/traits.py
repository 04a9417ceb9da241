"""What a constraint may say of a list, a string or a value, other than arithmetic."""

import operator
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any, Literal, NamedTuple

from harness.pasting.constraints import graphs
from harness.pasting.constraints.terms import AccessPath, Values
from harness.shapes.trees import in_order, root_of

Kind = Literal[
    "one of",
    "distinct",
    "distinct throughout",
    "distinct pairs",
    "distinct pairs either way",
    "rising",
    "strictly rising",
    "falling",
    "strictly falling",
    "no leading zero",
    "single spaces",
    "equal rows",
    "search tree",
    "tree edges",
    "parents",
    "acyclic",
    "forest",
    "rooted",
    "connected",
    "rising throughout",
    "rotated",
    "mountain",
    "apart",
    "apart or touching",
    "rising columns",
    "falling columns",
    "symmetric",
    "diagonal",
    "twice but one",
    "thrice but one",
    "at most twice",
    "one repeated",
    "majority",
    "one greatest",
]
# The reading to fall back on, where an example breaks the first.
LOOSER: dict[Kind, Kind] = {"apart": "apart or touching"}
NODE_COUNT = AccessPath("n")
# Under this and a tree's name, the values hold its levels as they were written.
LEVELS = "levels of "


class Trait(NamedTuple):
    path: AccessPath
    kind: Kind
    choices: tuple[Any, ...] = ()

    @property
    def paths(self) -> list[AccessPath]:
        return [self.path, NODE_COUNT] if self.kind == "connected" else [self.path]

    def holds(self, values: Values) -> bool:
        found = self.path.every(values)
        match self.kind:
            case "one of":
                return set(found) <= set(self.choices)
            case "distinct throughout":
                return _are_distinct(found)
            case "rising throughout":
                return _TESTS["rising"](found)
            case "connected":
                return all(len(graphs.joining(edges)) == values["n"] - 1 for edges in found)
            case "diagonal":
                return all(row[at] in self.choices for at, row in enumerate(found[0]))
            case "search tree":
                nodes = in_order(root_of(values[LEVELS + self.path.name]))
                return all(left.val < right.val for left, right in pairwise(nodes))
        return all(map(_TESTS[self.kind], found))


def _are_distinct(items: Sequence[Any]) -> bool:
    return len(set(map(repr, items))) == len(items)


def _is_rotated(items: list[Any]) -> bool:
    return sum(map(operator.gt, items, [*items[1:], *items[:1]])) <= 1


def _is_a_mountain(items: list[int]) -> bool:
    peak = items.index(max(items))
    slopes = _TESTS["strictly rising"](items[: peak + 1]) and _TESTS["strictly falling"](
        items[peak:]
    )
    return slopes and 0 < peak < len(items) - 1


def _are_apart(intervals: list[list[int]], is_before: Callable[[int, int], bool]) -> bool:
    in_order = sorted(interval[:2] for interval in intervals)
    return all(is_before(first[1], second[0]) for first, second in pairwise(in_order))


def _counts(items: list[Any]) -> list[int]:
    """Returns how often each value occurs, from the rarest up."""
    return sorted(Counter(items).values())


def _has_one_single(items: list[Any], times: int) -> bool:
    rarest, *others = _counts(items)
    return rarest == 1 and set(others) <= {times}


_TESTS: dict[Kind, Callable[[Any], bool]] = {
    "distinct": _are_distinct,
    "distinct pairs": lambda rows: _are_distinct([row[:2] for row in rows]),
    "distinct pairs either way": lambda rows: _are_distinct([sorted(row[:2]) for row in rows]),
    "rising": lambda items: all(map(operator.le, items, items[1:])),
    "strictly rising": lambda items: all(map(operator.lt, items, items[1:])),
    "falling": lambda items: all(map(operator.ge, items, items[1:])),
    "strictly falling": lambda items: all(map(operator.gt, items, items[1:])),
    "no leading zero": lambda digits: len(digits) <= 1 or digits[0] not in ("0", 0),
    "single spaces": lambda text: text == " ".join(text.split()),
    "equal rows": lambda rows: len(set(map(len, rows))) <= 1,
    "tree edges": graphs.is_a_tree,
    "parents": graphs.are_parents,
    "acyclic": graphs.is_acyclic,
    "forest": graphs.is_a_forest,
    "rooted": graphs.is_rooted,
    "rotated": _is_rotated,
    "mountain": _is_a_mountain,
    "apart": lambda intervals: _are_apart(intervals, operator.lt),
    "apart or touching": lambda intervals: _are_apart(intervals, operator.le),
    "rising columns": lambda rows: all(map(_TESTS["rising"], zip(*rows))),
    "falling columns": lambda rows: all(map(_TESTS["falling"], zip(*rows))),
    "symmetric": lambda rows: rows == list(map(list, zip(*rows))),
    "twice but one": lambda items: _has_one_single(items, 2),
    "thrice but one": lambda items: _has_one_single(items, 3),
    "at most twice": lambda items: max(_counts(items), default=0) <= 2,
    "one repeated": lambda items: sum(count > 1 for count in _counts(items)) == 1,
    "majority": lambda items: 2 * _counts(items)[-1] > len(items),
    "one greatest": lambda items: items.count(max(items)) == 1,
}
