"""Binary trees whose nodes know their parents. A solution gets only some of the nodes."""

from __future__ import annotations

from typing import Any

from harness.worker.codecs.codec import CaseContext, Codec
from harness.worker.codecs.trees import tree_nodes


class Node:
    def __init__(
        self,
        val: int = 0,
        left: Node | None = None,
        right: Node | None = None,
        parent: Node | None = None,
    ) -> None:
        self.val = val
        self.left = left
        self.right = right
        self.parent = parent

    def __repr__(self) -> str:
        return f"Node({self.val!r})"


def parent_tree() -> Codec:
    def build(levels: list[int | None], context: CaseContext) -> Any:
        nodes: list[Any] = tree_nodes(levels, Node)
        for node in nodes:
            if node.left:
                node.left.parent = node
            if node.right:
                node.right.parent = node
        return context.first_of(nodes)

    return Codec(build, classes={"Node": Node}, passed=False)
