"""Two mirror images make a turn: flip over the diagonal, then left to right.

Time O(n²), space O(1).
"""


class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        for r in range(len(matrix)):
            for c in range(r):
                matrix[r][c], matrix[c][r] = matrix[c][r], matrix[r][c]
        for row in matrix:
            row.reverse()
