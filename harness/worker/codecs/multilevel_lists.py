"""Doubly linked lists, in which a node may have another such list as its child."""

from __future__ import annotations

from itertools import pairwise
from typing import Any, NamedTuple

from harness.worker.codecs.codec import Codec, Unreadable
from harness.worker.codecs.linked_lists import chain_from


class Node:
    def __init__(
        self,
        val: int = 0,
        prev: Node | None = None,
        next: Node | None = None,
        child: Node | None = None,
    ) -> None:
        self.val = val
        self.prev = prev
        self.next = next
        self.child = child

    def __repr__(self) -> str:
        return f"Node({self.val!r})"


class Level(NamedTuple):
    # The index, in the level above, of the node whose child it is. The top level has 0.
    under: int
    values: list[int]


def levels_of(written: list[int | None]) -> list[Level]:
    """A null ends a level, and each further null moves the next level one node to the right."""
    levels: list[Level] = []
    nulls = 1
    for value in written:
        if value is None:
            nulls += 1
            continue
        if nulls:
            levels.append(Level(nulls - 1, []))
        levels[-1].values.append(value)
        nulls = 0
    return levels


def multilevel_nodes(written: list[int | None]) -> list[Node]:
    """Returns the nodes level by level, head first."""
    nodes: list[Node] = []
    above: list[Node] = []
    for under, values in levels_of(written):
        row = [Node(value) for value in values]
        for node, following in pairwise(row):
            node.next, following.prev = following, node
        if above:
            above[under].child = row[0]
        nodes += row
        above = row
    return nodes


def flat_values(head: Any) -> list[Any]:
    """Returns the values of a list of one level, each of whose links must be right."""
    nodes = chain_from(head, "Node", "prev", "next", "child")
    for index, (before, node) in enumerate(zip([None, *nodes], nodes)):
        where = f"The node at index {index}, which holds {node.val!r},"
        if node.child is not None:
            raise Unreadable(f"{where} still has a child.")
        if node.prev is not before:
            wanted = "None" if before is None else "the node before it"
            raise Unreadable(f"{where} has {_named(node.prev)} as its prev, and not {wanted}.")
    return [node.val for node in nodes]


def _named(node: Any) -> str:
    if hasattr(node, "val"):
        return f"a node that holds {node.val!r}"
    return "None" if node is None else f"a value of type {type(node).__name__}"


def multilevel_list() -> Codec:
    return Codec(
        lambda written, context: context.first_of(multilevel_nodes(written)),
        lambda head, context: flat_values(head),
        {"Node": Node},
    )
