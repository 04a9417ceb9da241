"""Depth-first search with a memo

Let longest(row, col) count the cells in the longest path that starts there: 1 for the
cell itself, plus the best from any greater neighbour, if it has one. The cells that led
here are smaller, so they never get in the way, and the result holds for every path that
arrives. @cache keeps it, so each cell is searched once. The answer is the largest
result of any cell.

    matrix   7  8  2      longest   2  1  2
             5  3  1                3  4  5

Time O(m · n), for m rows and n columns: each cell looks at four neighbours once.
Space O(m · n): the cache and the call stack.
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
                if 0 <= r < rows and 0 <= c < cols and matrix[r][c] > value:
                    best = max(best, longest(r, c))
            return 1 + best

        return max(longest(r, c) for r in range(rows) for c in range(cols))
