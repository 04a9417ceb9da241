"""Memoised recursion

Let paths(rows, cols) count the paths across a grid of that size. A first move down
leaves one row fewer, and a first move right leaves one column fewer, so add those two
counts. One row or one column has a single path. Down then right leaves the same grid
as right then down, and plain recursion solves it both times. The cache keeps the
count for each size, so it is worked out once.

Time O(m · n), for m rows and n columns: one addition for each size of grid.
Space O(m · n): the cache, beside a call stack up to m + n deep.
"""

from functools import cache


class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        @cache
        def paths(rows: int, cols: int) -> int:
            if rows == 1 or cols == 1:
                return 1
            return paths(rows - 1, cols) + paths(rows, cols - 1)

        return paths(m, n)
