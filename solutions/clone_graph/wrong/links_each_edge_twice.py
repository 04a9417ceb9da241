"""Your answers match code that lists every neighbor twice.
How many times does your traversal come across each edge?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import Node


class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        if node is None:
            return None
        copies = {node: Node(node.val)}
        stack = [node]
        while stack:
            original = stack.pop()
            for neighbor in original.neighbors:
                if neighbor not in copies:
                    copies[neighbor] = Node(neighbor.val)
                    stack.append(neighbor)
                copies[original].neighbors.append(copies[neighbor])
                copies[neighbor].neighbors.append(copies[original])
        return copies[node]
