"""Count directly: a path is a choice of which of its moves go down.

Time O(min(m, n)), space O(1), for m rows and n columns.
"""

from math import comb


class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        down, right = m - 1, n - 1
        return comb(down + right, down)
