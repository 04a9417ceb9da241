"""Your answers match code that puts the last column into every row of the result.
How many different lists does multiplying a list of one row make?
"""


class Solution:
    def transpose(self, matrix: list[list[int]]) -> list[list[int]]:
        rows, cols = len(matrix), len(matrix[0])
        result = [[0] * rows] * cols
        for r in range(rows):
            for c in range(cols):
                result[c][r] = matrix[r][c]
        return result
