"""Your answers match code that swaps cells across the diagonal, as if every matrix were square.
Where is there room for the third column of a matrix with two rows?
"""


class Solution:
    def transpose(self, matrix: list[list[int]]) -> list[list[int]]:
        for r in range(len(matrix)):
            for c in range(r):
                matrix[r][c], matrix[c][r] = matrix[c][r], matrix[r][c]
        return matrix
