"""The node classes that LeetCode gives every solution."""

from __future__ import annotations

from typing import Any


class ListNode:
    """A node of a singly linked list."""

    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next

    def __repr__(self) -> str:
        return _spelled_out(self, "ListNode", "next")


class TreeNode:
    """A node of a binary tree."""

    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right

    def __repr__(self) -> str:
        return _spelled_out(self, "TreeNode", "left", "right")


class Node:
    """A node of an undirected graph."""

    def __init__(self, val: int = 0, neighbors: list[Node] | None = None) -> None:
        self.val = val
        self.neighbors = neighbors if neighbors is not None else []

    def __repr__(self) -> str:
        return f"Node({self.val!r})"


def _spelled_out(root: Any, class_name: str, *links: str) -> str:
    """Writes a whole structure as LeetCode does, since accepted solutions compare trees by str."""
    parts, seen, stack = [], set[int](), [root]
    while stack:
        item = stack.pop()
        if not isinstance(item, type(root)):
            parts.append(str(item))
        elif id(item) in seen:
            return f"Error - Found cycle in the {class_name}"
        else:
            seen.add(id(item))
            parts.append(f"{class_name}{{val: {item.val}")
            stack.append("}")
            for link in reversed(links):
                stack += getattr(item, link), f", {link}: "
    return "".join(parts)
