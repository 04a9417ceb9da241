"""Two passes: make a bare copy of every node, then join the copies up.

Time O(n + e), space O(n) besides the copy, for e edges.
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
            for neighbor in queue.popleft().neighbors:
                if neighbor not in copies:
                    copies[neighbor] = Node(neighbor.val)
                    queue.append(neighbor)
        for original, copy in copies.items():
            copy.neighbors = [copies[each] for each in original.neighbors]
        return copies[node]
