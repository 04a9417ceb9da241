"""Keep a copy, and write each of its values where the turn takes it.

Time O(n²), space O(n²).
"""


class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        before = [row[:] for row in matrix]
        for row, values in enumerate(before):
            for col, value in enumerate(values):
                matrix[col][len(matrix) - 1 - row] = value
