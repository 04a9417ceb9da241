"""Note which rows and columns have a zero, and only then start to write.

Time O(n²), space O(n).
"""


class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        zero_rows: set[int] = set()
        zero_cols: set[int] = set()
        for row, values in enumerate(matrix):
            for col, value in enumerate(values):
                if value == 0:
                    zero_rows.add(row)
                    zero_cols.add(col)
        for row, values in enumerate(matrix):
            for col in range(len(values)):
                if row in zero_rows or col in zero_cols:
                    values[col] = 0
