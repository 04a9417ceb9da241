"""Transpose, then reverse each row

In a matrix of side n, a clockwise turn takes (r, c) to (c, n - 1 - r). Do that in two
steps. Transposing, which mirrors the matrix in its main diagonal, takes (r, c) to (c,
r). Reversing each row then takes (c, r) to (c, n - 1 - r).

Each step only swaps pairs of cells, so no value is lost and no copy is needed. The
transposing loop visits just the cells below the diagonal. Visiting all of them would
swap each pair twice, and undo the work.

    a b c   transpose   a d g   reverse   g d a
    d e f      ->       b e h     ->      h e b
    g h i               c f i             i f c

Time O(n²), for a side of n: each cell is in at most two swaps.
Space O(1): every swap is in place.
"""


class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        for r in range(len(matrix)):
            for c in range(r):
                matrix[r][c], matrix[c][r] = matrix[c][r], matrix[r][c]
        for row in matrix:
            row.reverse()
