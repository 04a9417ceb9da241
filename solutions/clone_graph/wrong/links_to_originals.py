"""Your answers match code that links a new node to nodes of the original.
Which graph does each item of a copy's neighbors belong to?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import Node


class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        if node is None:
            return None
        return Node(node.val, list(node.neighbors))
