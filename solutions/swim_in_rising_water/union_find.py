"""Union-find as the water rises

Exactly one cell floods at each time. Merge its group with those of its flooded
neighbours, and stop when the two corners share a root. What was connected stays
connected, so nothing is searched twice. Heights are all different, so they serve as the
cells' names.

Time O(c log c), for c cells: a few finds for each, which shorten the paths that they
walk.
Space O(c): a place and a parent for each height.
"""


class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        n = len(grid)
        place = {grid[r][c]: (r, c) for r in range(n) for c in range(n)}
        parent = list(range(n * n))

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        time = 0
        while find(grid[0][0]) != find(grid[-1][-1]):
            time += 1
            r, c = place[time]
            for row, col in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if 0 <= row < n and 0 <= col < n and grid[row][col] < time:
                    parent[find(grid[row][col])] = time
        return time
