"""List the zeros, then wipe a whole row and a whole column for each.

Time O(n³), space O(n²).
"""


class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        rows, cols = range(len(matrix)), range(len(matrix[0]))
        zeros = [(r, c) for r in rows for c in cols if matrix[r][c] == 0]
        for zero_row, zero_col in zeros:
            for col in cols:
                matrix[zero_row][col] = 0
            for row in rows:
                matrix[row][zero_col] = 0
