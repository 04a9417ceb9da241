"""Your answers match code that sees only the first zero of each row.
The row is settled by then, but what else would a second zero in it change?
"""


class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        zeros = [(r, row.index(0)) for r, row in enumerate(matrix) if 0 in row]
        for r, c in zeros:
            matrix[r] = [0] * len(matrix[0])
            for row in matrix:
                row[c] = 0
