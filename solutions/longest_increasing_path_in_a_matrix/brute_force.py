"""Depth-first search

Let longest(row, col) count the cells in the longest path that starts there: the cell
itself, plus the best from any greater neighbour. Try every start. Values rise, so a
path cannot loop and no cell needs marking. But a cell is searched again for every path
that arrives at it.

Time O(m · n · 3ᵏ), for m rows, n columns and a longest path of k cells: from each
start, a path goes on in up to three ways.
Space O(k): the call stack holds one path.
"""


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
