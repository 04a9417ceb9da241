"""Your answers match code that wipes both the first row and the first column if either has a zero.
Which of the two does a zero in the top left cell speak for?
"""


class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        rows, cols = range(len(matrix)), range(len(matrix[0]))
        for r in rows:
            for c in cols:
                if matrix[r][c] == 0:
                    matrix[r][0] = matrix[0][c] = 0
        for r in reversed(rows):
            for c in reversed(cols):
                if matrix[r][0] == 0 or matrix[0][c] == 0:
                    matrix[r][c] = 0
