"""Your answers match code that can step off the top or the left and come back on the
far side. What does Python read at index -1?
"""

from functools import cache


class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        rows, cols = len(matrix), len(matrix[0])

        @cache
        def longest(row: int, col: int) -> int:
            value, best = matrix[row][col], 0
            for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
                r, c = row + down, col + right
                if -1 <= r < rows and -1 <= c < cols and matrix[r][c] > value:
                    best = max(best, longest(r % rows, c % cols))
            return 1 + best

        return max(longest(r, c) for r in range(rows) for c in range(cols))
