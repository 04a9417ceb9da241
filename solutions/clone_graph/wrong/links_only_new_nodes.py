"""Your answers match code that links a neighbor only when it is first met.
What becomes of an edge that leads to a node which is copied already?
"""

from collections import deque
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import Node


class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        if node is None:
            return None
        copies = {node: Node(node.val)}
        queue = deque([node])
        while queue:
            original = queue.popleft()
            for neighbor in original.neighbors:
                if neighbor not in copies:
                    copies[neighbor] = Node(neighbor.val)
                    copies[original].neighbors.append(copies[neighbor])
                    queue.append(neighbor)
        return copies[node]
