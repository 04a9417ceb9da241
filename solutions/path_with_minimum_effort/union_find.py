"""Union-find, gentlest steps first

Open the steps one at a time, from gentle to steep, merging the groups of their two
cells. The step that first puts the start and the goal in one group is the answer: there
is a walk with nothing steeper, and there was none without it. Cells are numbered r *
cols + c.

Time O(n log n), for n cells: sorting about 2n steps.
Space O(n): the steps and the parents.
"""

from itertools import product


class Solution:
    def minimumEffortPath(self, heights: list[list[int]]) -> int:
        rows, cols = len(heights), len(heights[0])
        parent = list(range(rows * cols))

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        steps = []
        for r, c in product(range(rows), range(cols)):
            for row, col in (r + 1, c), (r, c + 1):
                if row < rows and col < cols:
                    strain = abs(heights[row][col] - heights[r][c])
                    steps.append((strain, r * cols + c, row * cols + col))
        for strain, a, b in sorted(steps):
            parent[find(a)] = find(b)
            if find(0) == find(rows * cols - 1):
                return strain
        return 0
