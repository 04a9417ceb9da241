"""The shape of a graph of nodes, written as each node's neighbours."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from harness.shapes.dice import Dice
from harness.shapes.lists import List, Structure
from harness.shapes.numbers import Int
from harness.shapes.shape import Supplied, Violation, random_length
from harness.text import between

T = TypeVar("T")
_NODE = """
class Node:
    def __init__(self, val=0, neighbors=None):
        self.val, self.neighbors = val, neighbors or []
"""


class Graph(Structure):
    """A connected, undirected, simple graph: the neighbours of node 1, of node 2, and so on."""

    codec = "graph"
    figure = "graph"

    def __init__(self, max_length: int = 10**6) -> None:
        super().__init__(List(Int(1, max_length), 0, max_length, distinct=True), 0, max_length)
        self.annotation, self.supplied = "Node | None", (Supplied("Node", _NODE),)

    def _length_rule(self, name: str) -> str:
        return between(0, "nodes in the graph", self.max_length)

    def constraints(self, name: str) -> list[str]:
        return [
            self._length_rule(name),
            "each edge joins two different nodes, and is listed once at both of them",
            "the graph is connected",
        ]

    def violation(self, value: Any, name: str) -> Violation | None:
        if violation := super().violation(value, name):
            return violation
        _, two_way, connected = self.constraints(name)
        edges = {(node, other) for node, others in enumerate(value, 1) for other in others}
        for node, other in sorted(edges):
            if node == other or (other, node) not in edges:
                return Violation(f"links node {node} to {other}", two_way)
        if value and len(reachable(1, lambda node: value[node - 1])) < len(value):
            return Violation("has separate parts", connected)
        return None

    def random(self, dice: Dice, size: int) -> list[list[int]]:
        order = dice.shuffled(list(range(1, random_length(dice, size, 0, self.max_length) + 1)))
        edges = [(node, dice.choice(order[:at])) for at, node in enumerate(order) if at]
        extra = dice.choice((0, 1, size, 2 * size)) if order else 0
        edges += [(dice.choice(order), dice.choice(order)) for _ in range(extra)]
        return [dice.shuffled(others) for others in adjacency(len(order), edges)]

    def simpler(self, value: list[list[int]]) -> Iterator[list[list[int]]]:
        edges = [(a, b) for a, others in enumerate(value, 1) for b in others if a < b]
        for gone in range(len(value), 0, -1):
            left = [node for node in range(1, len(value) + 1) if node != gone]
            number = {old: new for new, old in enumerate(left, 1)}
            kept = [(number[a], number[b]) for a, b in edges if gone not in (a, b)]
            if not self.violation(smaller := adjacency(len(value) - 1, kept), "graph"):
                yield smaller
        for cut in edges:
            smaller = adjacency(len(value), [edge for edge in edges if edge != cut])
            if not self.violation(smaller, "graph"):
                yield smaller

    def draw(self, value: list[list[int]]) -> list[str]:
        rows = enumerate(value, 1)
        return [f"{node} ─ {', '.join(map(str, others))}" for node, others in rows if others]


def reachable(start: T, neighbours: Callable[[T], Iterable[T]]) -> set[T]:
    reached, stack = {start}, [start]
    while stack:
        for node in neighbours(stack.pop()):
            if node not in reached:
                reached.add(node)
                stack.append(node)
    return reached


def adjacency(count: int, edges: list[tuple[int, int]]) -> list[list[int]]:
    """Returns the graph on nodes 1..count with these edges, less loops and repeats."""
    neighbours: list[set[int]] = [set() for _ in range(count)]
    for a, b in edges:
        if a != b:
            neighbours[a - 1].add(b)
            neighbours[b - 1].add(a)
    return [sorted(others) for others in neighbours]
