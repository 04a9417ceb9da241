"""Top down: either move leaves a smaller grid, and each is counted only once.

Time O(m · n), space O(m · n), for m rows and n columns.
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
