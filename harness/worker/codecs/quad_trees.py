"""Quad trees, written level by level as [isLeaf, val] pairs, with None for a missing child."""

from __future__ import annotations

from typing import Any

from harness.worker.codecs.codec import MAX_ITEMS, Codec, Unreadable, require_node

QUARTERS = ("topLeft", "topRight", "bottomLeft", "bottomRight")


class Node:
    def __init__(
        self,
        val: int = False,
        isLeaf: bool = False,
        topLeft: Node | None = None,
        topRight: Node | None = None,
        bottomLeft: Node | None = None,
        bottomRight: Node | None = None,
    ) -> None:
        self.val, self.isLeaf = val, isLeaf
        self.topLeft, self.topRight = topLeft, topRight
        self.bottomLeft, self.bottomRight = bottomLeft, bottomRight

    def __repr__(self) -> str:
        return f"Node({self.val!r}, isLeaf={self.isLeaf!r})"


def quad_nodes(levels: list[list[int] | None]) -> list[Node]:
    nodes: list[Node] = []
    for slot, pair in enumerate(levels):
        if pair is None:
            continue
        nodes.append(Node(bool(pair[1]), bool(pair[0])))
        if slot:
            parent, quarter = divmod(slot - 1, len(QUARTERS))
            setattr(nodes[parent], QUARTERS[quarter], nodes[-1])
    return nodes


def quad_levels(root: Any) -> list[list[int] | None]:
    """One node may stand in many places, since nothing tells equal leaves apart."""
    queue = [root]
    for node in queue:
        if len(queue) > MAX_ITEMS:
            raise Unreadable("The tree never ends: a node is among its own descendants.")
        if node is not None:
            require_node(node, "Node", "isLeaf", *QUARTERS)
            queue += [getattr(node, quarter) for quarter in QUARTERS]
    while queue and queue[-1] is None:
        queue.pop()
    return [None if node is None else _pair(node) for node in queue]


def _pair(node: Any) -> list[int]:
    """The val of an inner node is free, so it always reads as 1."""
    if not node.isLeaf:
        return [0, 1]
    if node.val not in (0, 1):
        raise Unreadable(f"A leaf's val must be True or False, not {type(node.val).__name__}.")
    return [1, int(node.val)]


def quad_tree() -> Codec:
    return Codec(
        lambda levels, context: context.first_of(quad_nodes(levels)),
        lambda root, context: quad_levels(root),
        {"Node": Node},
    )
