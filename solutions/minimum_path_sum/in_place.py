"""Bottom-up table, in place

Go through the cells in reading order, and replace each price with the cheapest total
for reaching that cell. That is its price plus the smaller of the totals above and on
the left, or the only one at an edge. The first cell keeps its price, and the last ends
as the answer.

No price is needed twice, so the grid can be its own table. This destroys the input, so
ask before you do it.

Time O(m · n), for m rows and n columns: one comparison for each cell.
Space O(1): the totals overwrite the prices.
"""


class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        for r, row in enumerate(grid):
            for c in range(len(row)):
                if r and c:
                    row[c] += min(grid[r - 1][c], row[c - 1])
                elif r:
                    row[c] += grid[r - 1][c]
                elif c:
                    row[c] += row[c - 1]
        return grid[-1][-1]
