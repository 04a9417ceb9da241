"""Lists with random pointers, written as [value, index or None] pairs. A result must be a copy."""

from __future__ import annotations

from typing import Any

from harness.worker.codecs.codec import CaseContext, Codec, Unreadable, keep_unchanged
from harness.worker.codecs.linked_lists import chain_from


class Node:
    """LeetCode calls the value `x` in this constructor alone, so both names work."""

    def __init__(
        self,
        x: int = 0,
        next: Node | None = None,
        random: Node | None = None,
        *,
        val: int | None = None,
    ) -> None:
        self.val = x if val is None else val
        self.next = next
        self.random = random

    def __repr__(self) -> str:
        return f"Node({self.val!r})"


def random_list_nodes(pairs: list[list[Any]]) -> list[Node]:
    nodes = [Node(value) for value, _ in pairs]
    for node, following, (_, target) in zip(nodes, [*nodes[1:], None], pairs):
        node.next, node.random = following, None if target is None else nodes[target]
    return nodes


def copied_pairs(head: Any, originals: list[Node]) -> list[list[Any]]:
    nodes = chain_from(head, "Node", "next", "random")
    shared = set(map(id, originals))
    indices: dict[int, int | None] = {id(node): index for index, node in enumerate(nodes)}
    indices[id(None)] = None
    for index, node in enumerate(nodes):
        if id(node) in shared:
            raise Unreadable(f"At index {index}, the copy has a node of the original.")
        if id(node.random) not in indices:
            whose = "of the original" if id(node.random) in shared else "that is in neither list"
            raise Unreadable(f"At index {index}, the copy's random points to a node {whose}.")
    return [[node.val, indices[id(node.random)]] for node in nodes]


def random_list() -> Codec:
    def build(pairs: list[list[Any]], context: CaseContext) -> Any:
        head = context.first_of(random_list_nodes(pairs))
        keep_unchanged(context, "list", lambda node: (node.next, node.random))
        return head

    return Codec(build, lambda head, context: copied_pairs(head, context.nodes), {"Node": Node})
