"""Your answers match code that ends up only mirroring each row.
How many times does a value cross the diagonal in your code?
"""


class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        for r in range(len(matrix)):
            for c in range(len(matrix)):
                matrix[r][c], matrix[c][r] = matrix[c][r], matrix[r][c]
        for row in matrix:
            row.reverse()
