"""Your answers match code that does not pay for the top left cell. What does a grid of
one cell cost?
"""

from itertools import accumulate


class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        totals = list(accumulate(grid[0]))
        for prices in grid[1:]:
            totals[0] += prices[0]
            for c in range(1, len(prices)):
                totals[c] = prices[c] + min(totals[c], totals[c - 1])
        return totals[-1] - grid[0][0]
