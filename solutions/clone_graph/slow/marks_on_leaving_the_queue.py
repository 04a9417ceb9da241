"""A node counts as seen only once it leaves the queue, so it is queued again
for every shortest route to it. Those can double with each step from node 1.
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
        seen: set[Node] = set()
        queue = deque([node])
        while queue:
            original = queue.popleft()
            seen.add(original)
            copies[original].neighbors = [
                copies.setdefault(each, Node(each.val)) for each in original.neighbors
            ]
            queue.extend(each for each in original.neighbors if each not in seen)
        return copies[node]
