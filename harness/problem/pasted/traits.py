"""What a constraint may say of a list, a string or a value, other than arithmetic."""

import operator
from itertools import pairwise
from typing import Any, Literal, NamedTuple

from harness.problem.pasted.terms import Place, Values
from harness.shapes.trees import in_order, root_of

Kind = Literal[
    "one of",
    "distinct",
    "distinct pairs",
    "rising",
    "strictly rising",
    "falling",
    "strictly falling",
    "no leading zero",
    "search tree",
    "tree edges",
]
ORDERS = {
    "rising": operator.le,
    "strictly rising": operator.lt,
    "falling": operator.ge,
    "strictly falling": operator.gt,
}
# Under this and a tree's name, the values hold its levels as they were written.
LEVELS = "levels of "


class Trait(NamedTuple):
    place: Place
    kind: Kind
    choices: tuple[Any, ...] = ()

    @property
    def places(self) -> list[Place]:
        return [self.place]

    def holds(self, values: Values) -> bool:
        if self.kind == "search tree":
            nodes = in_order(root_of(values[LEVELS + self.place.name]))
            return all(left.val < right.val for left, right in pairwise(nodes))
        return all(map(self._holds_of, self.place.every(values)))

    def _holds_of(self, value: Any) -> bool:
        match self.kind:
            case "one of":
                return value in self.choices
            case "distinct":
                return len(set(map(repr, value))) == len(value)
            case "distinct pairs":
                return len({frozenset(pair[:2]) for pair in value}) == len(value)
            case "no leading zero":
                return len(value) < 2 or value[0] not in ("0", 0)
            case "tree edges":
                return _is_a_tree(value)
        return all(ORDERS[self.kind](*pair) for pair in pairwise(value))


def _is_a_tree(edges: list[list[int]]) -> bool:
    leaders: dict[int, int] = {}

    def leader(node: int) -> int:
        while (above := leaders.setdefault(node, node)) != node:
            leaders[node], node = leaders[above], above
        return node

    for first, second, *_ in edges:
        if leader(first) == leader(second):
            return False
        leaders[leader(first)] = leader(second)
    return len(leaders) == len(edges) + 1 or not edges
