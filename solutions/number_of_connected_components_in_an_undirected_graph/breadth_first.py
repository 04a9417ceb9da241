"""Breadth-first search

A search from a node reaches its whole component and nothing else. So start one at each
node that no earlier search has reached, and count the starts. The queue holds the nodes
that are seen but whose neighbours are still to be checked. A node is marked as it joins
the queue, so it joins only once. The order of the visits does not matter here. The gain
over recursion is that a long line of nodes cannot overflow the call stack.

Time O(n + e), for n nodes and e edges: each node is queued once, and each edge is read
from both ends.
Space O(n + e): the neighbour lists hold each edge twice.
"""

from collections import deque


class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        neighbours: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            neighbours[a].append(b)
            neighbours[b].append(a)

        seen: set[int] = set()
        components = 0
        for start in range(n):
            if start in seen:
                continue
            components += 1
            seen.add(start)
            queue = deque([start])
            while queue:
                for neighbour in neighbours[queue.popleft()]:
                    if neighbour not in seen:
                        seen.add(neighbour)
                        queue.append(neighbour)
        return components
