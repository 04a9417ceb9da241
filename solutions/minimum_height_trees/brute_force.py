"""Try every root

Measure the height from each node with a breadth-first search, a layer at a time, and
keep the nodes with the least. In a tree, the only seen neighbour is the one that you
came from. Each search walks the whole tree, though neighbouring roots differ in height
by at most 1.

Time O(n²), for n nodes: n searches of the whole tree.
Space O(n): the lists of neighbours, and a layer.
"""


class Solution:
    def findMinHeightTrees(self, n: int, edges: list[list[int]]) -> list[int]:
        graph: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            graph[a].append(b)
            graph[b].append(a)

        def height(root: int) -> int:
            layer, depth = [(root, -1)], -1
            while layer:
                following = []
                for node, parent in layer:
                    for neighbour in graph[node]:
                        if neighbour != parent:
                            following.append((neighbour, node))
                layer, depth = following, depth + 1
            return depth

        heights = [height(root) for root in range(n)]
        least = min(heights)
        return [root for root in range(n) if heights[root] == least]
