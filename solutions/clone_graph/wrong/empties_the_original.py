"""Your answers match code that takes the neighbors out of the original as it copies them.
What does the caller's graph look like once you have returned?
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
                while original.neighbors:
                    copy.neighbors.append(copy_of(original.neighbors.pop(0)))
            return copies[original]

        return copy_of(node) if node else None
