"""Your answers match code that lets the zeros it writes wipe further lines.
When you come to a zero, can you tell whether it was there from the start?
"""


class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        for r in range(len(matrix)):
            for c in range(len(matrix[0])):
                if matrix[r][c] == 0:
                    for row in matrix:
                        row[c] = 0
                    matrix[r] = [0] * len(matrix[0])
