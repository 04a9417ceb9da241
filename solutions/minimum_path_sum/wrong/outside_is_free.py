"""Your answers match code that lets a path come in from outside the grid for nothing.
Should a neighbour that does not exist ever win the comparison?
"""


class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        totals = [0] * (len(grid[0]) + 1)
        for prices in grid:
            for col, price in enumerate(prices, 1):
                totals[col] = price + min(totals[col], totals[col - 1])
        return totals[-1]
