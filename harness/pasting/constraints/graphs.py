"""What holds of a list of edges."""

import graphlib
from collections.abc import Sequence

NO_PARENT = -1
Edges = Sequence[Sequence[int]]


def joining(edges: Edges) -> list[int]:
    """Returns the indices of the edges that close no cycle, taken in order and either way."""
    leaders: dict[int, int] = {}

    def leader(node: int) -> int:
        while (above := leaders.setdefault(node, node)) != node:
            leaders[node], node = leaders[above], above
        return node

    kept = []
    for index, (first, second, *_) in enumerate(edges):
        if leader(first) != leader(second):
            leaders[leader(second)] = leader(first)
            kept.append(index)
    return kept


def is_a_forest(edges: Edges) -> bool:
    return len(joining(edges)) == len(edges)


def is_a_tree(edges: Edges) -> bool:
    nodes = {node for edge in edges for node in edge[:2]}
    return is_a_forest(edges) and (len(nodes) == len(edges) + 1 or not edges)


def is_rooted(edges: Edges) -> bool:
    """Whether the edges of a tree all lead away from its lowest node."""
    children = {edge[1] for edge in edges}
    lowest = min((node for edge in edges for node in edge[:2]), default=0)
    return len(children) == len(edges) and lowest not in children


def are_parents(parents: list[int]) -> bool:
    edges = [(parent, node) for node, parent in enumerate(parents)][1:]
    return parents[:1] == [NO_PARENT] and NO_PARENT not in parents[1:] and is_a_tree(edges)


def is_acyclic(edges: Edges) -> bool:
    sorter = graphlib.TopologicalSorter[int]()
    for first, second, *_ in edges:
        sorter.add(second, first)
    try:
        sorter.prepare()
    except graphlib.CycleError:
        return False
    return True
