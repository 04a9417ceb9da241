"""Memoised recursion

Let cheapest(row, col) be the lowest price of a path from the start to that cell: its
own price, plus the better of the ways in from above and from the left. Two neighbours
ask for each cell, and without a cache that doubling compounds. With it, each cell is
priced once.

Time O(m · n), for m rows and n columns: one comparison for each cell.
Space O(m · n): the cache.
"""

from functools import cache


class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        @cache
        def cheapest(row: int, col: int) -> int:
            ways_in = []
            if row > 0:
                ways_in.append(cheapest(row - 1, col))
            if col > 0:
                ways_in.append(cheapest(row, col - 1))
            return grid[row][col] + min(ways_in, default=0)

        return cheapest(len(grid) - 1, len(grid[0]) - 1)
