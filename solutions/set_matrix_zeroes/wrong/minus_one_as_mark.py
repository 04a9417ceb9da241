"""Your answers match code that turns every -1 into 0.
Could the value that you use as a mark also be in the input?
"""


class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        rows, cols = range(len(matrix)), range(len(matrix[0]))
        for r in rows:
            for c in cols:
                if matrix[r][c] == 0:
                    for a, b in [(r, k) for k in cols] + [(k, c) for k in rows]:
                        if matrix[a][b] != 0:
                            matrix[a][b] = -1
        for row in matrix:
            row[:] = [0 if value == -1 else value for value in row]
