"""LeetCode's node classes, and their conversion from and to plain lists.

Nothing here recurses, because a legal tree may be 10^5 nodes deep.
"""

from __future__ import annotations

from typing import Any

MOST_ITEMS = 1_000_000


class Unreadable(Exception):
    """A result that has no plain form, such as a list with a cycle."""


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
    """All of it, as LeetCode prints it, since accepted solutions compare trees by their str."""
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


def list_nodes(values: list[int]) -> list[ListNode]:
    """The nodes of a linked list, head first."""
    nodes = [ListNode(value) for value in values]
    for index in range(1, len(nodes)):
        nodes[index - 1].next = nodes[index]
    return nodes


def tree_nodes(levels: list[int | None]) -> list[TreeNode]:
    """The nodes of a tree that is written level by level, root first."""
    nodes: list[TreeNode] = []
    for slot, value in enumerate(levels):
        if value is None:
            continue
        node = TreeNode(value)
        if slot % 2:
            nodes[slot // 2].left = node
        elif slot:
            nodes[slot // 2 - 1].right = node
        nodes.append(node)
    return nodes


def graph_nodes(adjacency: list[list[int]]) -> list[Node]:
    """The nodes of a graph, numbered from 1."""
    nodes = [Node(number) for number in range(1, len(adjacency) + 1)]
    for node, numbers in zip(nodes, adjacency):
        node.neighbors = [nodes[number - 1] for number in numbers]
    return nodes


def require_node(value: Any, class_name: str, *links: str) -> None:
    """Go by the fields, so that a learner's own node class passes for ours."""
    for field in ("val", *links):
        if not hasattr(value, field):
            raise Unreadable(f"Expected a {class_name}, but got {type(value).__name__}.")


def list_values(node: Any) -> list[Any]:
    values: list[Any] = []
    positions: dict[int, int] = {}
    while node is not None:
        require_node(node, "ListNode", "next")
        if id(node) in positions or len(values) > MOST_ITEMS:
            raise Unreadable(
                f"The list never ends: after {len(values)} nodes it links back to "
                f"the one at index {positions.get(id(node))}."
            )
        positions[id(node)] = len(values)
        values.append(node.val)
        node = node.next
    return values


def tree_levels(root: Any) -> list[Any]:
    queue, seen = [root], set[int]()
    for node in queue:
        if node is None:
            continue
        require_node(node, "TreeNode", "left", "right")
        if id(node) in seen or len(seen) > MOST_ITEMS:
            raise Unreadable(f"This is not a tree: the node {node.val!r} is reached twice.")
        seen.add(id(node))
        queue += node.left, node.right
    while queue and queue[-1] is None:
        queue.pop()
    if any(node is not None and node.val is None for node in queue):
        raise Unreadable("A node holds the value None. A missing child is None itself, not a node.")
    return [None if node is None else node.val for node in queue]


def copied_adjacency(start: Any, originals: list[Node]) -> list[list[int]]:
    """The neighbours of each node of a copy, which shares nothing with the original."""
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
