"""Let the top row record which columns have a zero, and wipe it last.

A zero written there is one that the answer needs anyway. Each lower row can
tell by itself whether it must go.

Time O(n²), space O(1).
"""


class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        top = matrix[0]
        top_had_zero = 0 in top
        for row in matrix:
            for col, value in enumerate(row):
                if value == 0:
                    top[col] = 0
        for row in reversed(matrix):
            had_zero = top_had_zero if row is top else 0 in row
            for col, note in enumerate(top):
                if had_zero or note == 0:
                    row[col] = 0
