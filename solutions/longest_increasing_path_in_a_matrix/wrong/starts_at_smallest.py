"""Your answers match code that starts only from the smallest value. Must the longest
path pass through that cell?
"""

from functools import cache
from itertools import product


class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        rows, cols = len(matrix), len(matrix[0])

        @cache
        def longest(row: int, col: int) -> int:
            value, best = matrix[row][col], 0
            for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
                r, c = row + down, col + right
                if 0 <= r < rows and 0 <= c < cols and matrix[r][c] > value:
                    best = max(best, longest(r, c))
            return 1 + best

        least = min(map(min, matrix))
        cells = product(range(rows), range(cols))
        return max(longest(r, c) for r, c in cells if matrix[r][c] == least)
