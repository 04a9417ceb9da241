"""Your answers match code that measures the longest walk on an island, not all its
cells.
When an island forks, how much of it do you count?
"""


class Solution:
    def maxAreaOfIsland(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])

        def sink(r: int, c: int) -> int:
            if not (0 <= r < rows and 0 <= c < cols) or grid[r][c] == 0:
                return 0
            grid[r][c] = 0
            return 1 + max(sink(r + 1, c), sink(r - 1, c), sink(r, c + 1), sink(r, c - 1))

        return max(sink(r, c) for r in range(rows) for c in range(cols))
