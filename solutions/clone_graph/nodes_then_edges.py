"""Breadth-first search, then link

The hard part of copying is that a link may point at a node that has no copy yet. So
make all the nodes first. Search breadth-first: take an original from a queue, and give
each neighbor that is new a bare copy and a place in the queue. The map copies, from
original to copy, also serves as the set of seen nodes.

Then each copy's neighbors are the original's, each looked up in the map. Every node has
exactly one copy by then, so cycles need no special care. Nothing recurses, so a long
line of nodes is safe too.

Time O(n + e), for n nodes and e edges: each pass reads every edge from both ends.
Space O(n), not counting the copy: the map and the queue.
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
