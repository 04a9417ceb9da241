"""Your answers match code that makes another copy of a node it has met before.
When a second edge leads to the same node, which object should it point to?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import Node


class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        seen: set[Node] = set()

        def copy_of(original: Node) -> Node:
            copy = Node(original.val)
            if original not in seen:
                seen.add(original)
                copy.neighbors = [copy_of(each) for each in original.neighbors]
            return copy

        return copy_of(node) if node else None
