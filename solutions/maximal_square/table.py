"""Largest square that ends at each cell

A square of side s that ends at a cell is that cell and three squares of side s - 1,
which end above it, to its left and diagonally between. So the smallest of those three
sets the limit, and no cell is checked twice. An extra row and column of zeros spare the
edges a special case.

    0 1 1 1      0 1 1 1
    1 1 1 1      1 1 2 2
    0 1 1 1      0 1 2 3

Time O(m · n), for m rows and n columns: each cell reads three entries.
Space O(m · n): a side for each cell.
"""


class Solution:
    def maximalSquare(self, matrix: list[list[str]]) -> int:
        rows, columns = len(matrix), len(matrix[0])
        side = [[0] * (columns + 1) for _ in range(rows + 1)]
        for r in range(rows):
            for c in range(columns):
                if matrix[r][c] == "1":
                    least = min(side[r][c], side[r][c + 1], side[r + 1][c])
                    side[r + 1][c + 1] = least + 1
        best = max(map(max, side))
        return best * best
