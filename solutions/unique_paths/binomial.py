"""Combinatorics

Every path makes the same moves: m - 1 down and n - 1 right. Paths differ only in the
order of those moves, and every order stays inside the grid. So a path is a choice of
which of its m + n - 2 moves go down, and the answer is comb(m + n - 2, m - 1). comb(a,
b), the binomial coefficient, counts the ways to choose b of a things. It works in whole
numbers, so nothing is lost to rounding.

    2 rows, 4 columns:   DRRR  RDRR  RRDR  RRRD      comb(4, 1) = 4
    D is down, R is right

Time O(min(m, n)), for m rows and n columns: comb needs that many multiplications.
Space O(1): it keeps a few numbers.
"""

from math import comb


class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        down, right = m - 1, n - 1
        return comb(down + right, down)
