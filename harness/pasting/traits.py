"""What a constraint may say of a list, a string or a value, other than arithmetic."""

import graphlib
import operator
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any, Literal, NamedTuple

from harness.pasting.terms import AccessPath, Values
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
]
# Under this and a tree's name, the values hold its levels as they were written.
LEVELS = "levels of "
NO_PARENT = -1


class Trait(NamedTuple):
    path: AccessPath
    kind: Kind
    choices: tuple[Any, ...] = ()

    @property
    def paths(self) -> list[AccessPath]:
        return [self.path]

    def holds(self, values: Values) -> bool:
        found = self.path.every(values)
        match self.kind:
            case "one of":
                return set(found) <= set(self.choices)
            case "distinct throughout":
                return _are_distinct(found)
            case "search tree":
                nodes = in_order(root_of(values[LEVELS + self.path.name]))
                return all(left.val < right.val for left, right in pairwise(nodes))
        return all(map(_TESTS[self.kind], found))


def _are_distinct(items: Sequence[Any]) -> bool:
    return len(set(map(repr, items))) == len(items)


def _is_a_tree(edges: Sequence[Sequence[int]]) -> bool:
    leaders: dict[int, int] = {}

    def leader(node: int) -> int:
        while (above := leaders.setdefault(node, node)) != node:
            leaders[node], node = leaders[above], above
        return node

    for first, second, *_ in edges:
        if leader(first) == leader(second):
            return False
        leaders[leader(second)] = leader(first)
    return len(leaders) == len(edges) + 1 or not edges


def _are_parents(parents: list[int]) -> bool:
    edges = [(parent, node) for node, parent in enumerate(parents)][1:]
    return parents[:1] == [NO_PARENT] and NO_PARENT not in parents[1:] and _is_a_tree(edges)


def _is_acyclic(edges: list[list[int]]) -> bool:
    sorter = graphlib.TopologicalSorter[int]()
    for first, second, *_ in edges:
        sorter.add(second, first)
    try:
        sorter.prepare()
    except graphlib.CycleError:
        return False
    return True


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
    "tree edges": _is_a_tree,
    "parents": _are_parents,
    "acyclic": _is_acyclic,
}
