"""Binary trees whose nodes also have `next`. A result is written as `next` leads through it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from harness.worker.codecs.codec import Codec, Unreadable, require_node
from harness.worker.codecs.linked_lists import chain_from
from harness.worker.codecs.trees import tree_levels, tree_nodes

END_OF_LEVEL = "#"
LINKS = ("left", "right", "next")


class Node:
    def __init__(
        self,
        val: int = 0,
        left: Node | None = None,
        right: Node | None = None,
        next: Node | None = None,
    ) -> None:
        self.val = val
        self.left = left
        self.right = right
        self.next = next

    def __repr__(self) -> str:
        return f"Node({self.val!r})"


def _levels(root: Any) -> Iterator[list[Any]]:
    if root is None:
        return
    require_node(root, "Node", *LINKS)
    tree_levels(root)  # It refuses what is no tree.
    level = [root]
    while level:
        yield level
        level = [child for node in level for child in (node.left, node.right) if child is not None]


def linked_levels(root: Any) -> list[Any]:
    """Returns the values that `next` leads through from the first node of each level."""
    written: list[Any] = []
    for depth, level in enumerate(_levels(root)):
        try:
            chain = chain_from(level[0], "Node", *LINKS)
        except Unreadable as error:
            raise Unreadable(f"Following next from the start of level {depth}: {error}") from None
        values = [node.val for node in chain]
        # Where values repeat, wrong links can spell the right answer.
        if values == [node.val for node in level] and [*map(id, chain)] != [*map(id, level)]:
            raise Unreadable(
                f"On level {depth}, a next leads to a node that has the right value, but is not "
                "the neighbour. The root is on level 0."
            )
        written += [*values, END_OF_LEVEL]
    return written


def next_tree() -> Codec:
    return Codec(
        lambda levels, context: context.first_of(tree_nodes(levels, Node)),
        lambda root, context: tree_levels(root),
        {"Node": Node},
    )


def next_levels() -> Codec:
    return Codec(read=lambda root, context: linked_levels(root), classes={"Node": Node})
