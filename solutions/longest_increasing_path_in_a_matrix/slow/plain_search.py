"""It searches onwards from a cell again for every path that reaches it."""


class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        rows, cols = len(matrix), len(matrix[0])

        def longest(row: int, col: int) -> int:
            value, best = matrix[row][col], 0
            for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
                r, c = row + down, col + right
                if 0 <= r < rows and 0 <= c < cols and matrix[r][c] > value:
                    best = max(best, longest(r, c))
            return 1 + best

        return max(longest(r, c) for r in range(rows) for c in range(cols))
