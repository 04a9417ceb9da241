"""Your answers match code that gives the result the same shape as the input.
How many rows should the answer have for 2 rows of 3?
"""


class Solution:
    def transpose(self, matrix: list[list[int]]) -> list[list[int]]:
        rows, cols = len(matrix), len(matrix[0])
        result = [[0] * cols for _ in range(rows)]
        for r in range(rows):
            for c in range(cols):
                result[c][r] = matrix[r][c]
        return result
