"""Plain recursion

The first move goes down or right. Going down leaves a grid with one row fewer, and
going right leaves one with a column fewer, so count the paths in both and add them. A
grid of one row or one column has a single path. Each path is counted one at a time,
so the same smaller grid is solved again for every way of reaching it.

Time O(2ᵐ⁺ⁿ), for m rows and n columns: each call makes two more, up to m + n deep.
Space O(m + n): the call stack holds one call for each move.
"""


class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        if m == 1 or n == 1:
            return 1
        return self.uniquePaths(m - 1, n) + self.uniquePaths(m, n - 1)
