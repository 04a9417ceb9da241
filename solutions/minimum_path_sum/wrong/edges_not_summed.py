"""Your answers match code that leaves the top row and the first column as bare prices.
What must you pay before you reach the third cell of the top row?
"""


class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        for r, row in enumerate(grid):
            for c in range(len(row)):
                if r and c:
                    row[c] += min(grid[r - 1][c], row[c - 1])
        return grid[-1][-1]
