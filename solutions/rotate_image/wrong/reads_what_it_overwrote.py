"""Your answers match code that reads cells which it has already overwritten.
When you write to a row, what else is looking at that very same row?
"""


class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        n = len(matrix)
        before = matrix.copy()
        for r in range(n):
            for c in range(n):
                matrix[c][n - 1 - r] = before[r][c]
