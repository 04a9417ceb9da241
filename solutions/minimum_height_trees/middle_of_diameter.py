"""The middle of a longest path

Take a longest path in the tree, its diameter. Every root is at least half of that path
away from one of its ends. The middle is no further than that from anything, or a longer
path would exist. So the answer is the middle node, or the middle two.

In a tree, the node furthest from any start is an end of a longest path. So search once
to find an end, and again from there to find the path.

Time O(n), for n nodes: two searches.
Space O(n): the lists of neighbours, and each node's parent.
"""

from collections import deque


class Solution:
    def findMinHeightTrees(self, n: int, edges: list[list[int]]) -> list[int]:
        graph: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            graph[a].append(b)
            graph[b].append(a)

        def path_from_furthest(start: int) -> list[int]:
            parent, queue = {start: start}, deque([start])
            while queue:
                node = queue.popleft()
                for neighbour in graph[node]:
                    if neighbour not in parent:
                        parent[neighbour] = node
                        queue.append(neighbour)
            path = [node]
            while path[-1] != start:
                path.append(parent[path[-1]])
            return path

        longest = path_from_furthest(path_from_furthest(0)[0])
        return longest[(len(longest) - 1) // 2 : len(longest) // 2 + 1]
