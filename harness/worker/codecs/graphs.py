"""Graphs, written as the neighbours of each node. A result must be a copy."""

from collections import Counter
from typing import Any

from harness.worker.codecs.codec import CaseContext, Codec, Unreadable, keep_unchanged, require_node
from harness.worker.nodes import Node


def graph_nodes(adjacency: list[list[int]]) -> list[Node]:
    """Returns the nodes of a graph, numbered from 1."""
    nodes = [Node(number) for number in range(1, len(adjacency) + 1)]
    for node, numbers in zip(nodes, adjacency):
        node.neighbors = [nodes[number - 1] for number in numbers]
    return nodes


def copied_adjacency(start: Any, originals: list[Node]) -> list[list[int]]:
    """Returns the neighbours of each node of a copy, which may share nothing with the original."""
    if start is None:
        return []
    shared = {id(part) for node in originals for part in (node, node.neighbors)}
    by_number: dict[int, Any] = {}
    stack = [start]
    while stack:
        node = stack.pop()
        require_node(node, "Node", "neighbors")
        if id(node) in shared or id(node.neighbors) in shared:
            raise Unreadable(f"The copy shares node {node.val!r}, or its list, with the original.")
        if type(node.val) is not int or not 1 <= node.val <= len(originals):
            raise Unreadable(f"The copy has a node {node.val!r}, and the original does not.")
        if node.val not in by_number:
            by_number[node.val] = node
            stack += node.neighbors or []
        elif by_number[node.val] is not node:
            raise Unreadable(f"The copy has two different nodes numbered {node.val}.")
    if start.val != 1:
        raise Unreadable(f"Return the copy of node 1, not of node {start.val}.")
    copies = [by_number.get(number, Node()) for number in range(1, max(by_number) + 1)]
    return [sorted(other.val for other in node.neighbors or []) for node in copies]


def graph() -> Codec:
    def build(adjacency: list[list[int]], context: CaseContext) -> Any:
        start = context.first_of(graph_nodes(adjacency))
        keep_unchanged(context, "graph", lambda node: Counter(map(id, node.neighbors or [])))
        return start

    return Codec(build, lambda start, context: copied_adjacency(start, context.nodes))
