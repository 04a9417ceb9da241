"""The shape of a graph that is given as a list of pairs of nodes."""

from collections.abc import Iterator

from harness.shapes.lists import List, Pair
from harness.shapes.numbers import Int
from harness.shapes.shape import shorter
from harness.text import number

Edges = list[list[int]]


class Edge(Pair):
    """`[a, b]`: two of at most `nodes` nodes."""

    def __init__(self, nodes: int) -> None:
        super().__init__(Int(0, nodes - 1), 2, 2)
        self.nodes = nodes

    def constraints(self, name: str) -> list[str]:
        return [f"{name} is [a, b], with 0 ≤ a, b < {number(self.nodes)}"]


class EdgeList(List):
    """A list of different pairs. It shrinks as a graph does, a node or an edge at a time."""

    def __init__(self, nodes: int, max_length: int) -> None:
        super().__init__(Edge(nodes), 0, max_length, distinct=True)

    def simpler(self, value: Edges) -> Iterator[Edges]:
        yield from shorter(value, 0)
        # With the gaps in the numbering closed, the count of nodes can shrink too.
        used = sorted({node for edge in value for node in edge})
        if used and used[-1] >= len(used):
            rank = {node: index for index, node in enumerate(used)}
            yield [[rank[a], rank[b]] for a, b in value]
        for edge in value:
            yield _contracted(value, edge)


def _contracted(edges: Edges, edge: list[int]) -> Edges:
    """Returns the graph with the two ends of `edge` merged, which keeps longer cycles whole."""
    kept, gone = sorted(edge)
    others = (other for other in edges if other != edge)
    merged = (tuple(kept if node == gone else node for node in other) for other in others)
    return [list(pair) for pair in dict.fromkeys(merged)]
