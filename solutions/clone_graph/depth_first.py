"""Copy on first sight: note each copy before turning to its neighbors.

A route that leads back then finds the unfinished copy, and stops there.

Time O(n + e), space O(n) besides the copy, for e edges.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import Node


class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        copies: dict[Node, Node] = {}

        def copy_of(original: Node) -> Node:
            if original not in copies:
                copy = copies[original] = Node(original.val)
                for neighbor in original.neighbors:
                    copy.neighbors.append(copy_of(neighbor))
            return copies[original]

        return copy_of(node) if node else None
