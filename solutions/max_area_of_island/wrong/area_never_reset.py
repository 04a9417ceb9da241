"""Your answers match code that adds up the land of all the islands.
What does your count hold as you step onto the second island?
"""


class Solution:
    def maxAreaOfIsland(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])

        def sink(r: int, c: int) -> int:
            if not (0 <= r < rows and 0 <= c < cols) or grid[r][c] == 0:
                return 0
            grid[r][c] = 0
            vertical = sink(r + 1, c) + sink(r - 1, c)
            return 1 + vertical + sink(r, c + 1) + sink(r, c - 1)

        return sum(sink(r, c) for r in range(rows) for c in range(cols))
