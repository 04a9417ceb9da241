"""Your answers match code that moves only right and down. Which way does the path in
[[3, 2, 1]] run?
"""

from functools import cache


class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        rows, cols = len(matrix), len(matrix[0])

        @cache
        def longest(row: int, col: int) -> int:
            value, best = matrix[row][col], 0
            for down, right in (0, 1), (1, 0):
                r, c = row + down, col + right
                if 0 <= r < rows and 0 <= c < cols and matrix[r][c] > value:
                    best = max(best, longest(r, c))
            return 1 + best

        return max(longest(r, c) for r in range(rows) for c in range(cols))
