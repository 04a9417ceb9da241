"""It searches the whole tree from each of its nodes."""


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
