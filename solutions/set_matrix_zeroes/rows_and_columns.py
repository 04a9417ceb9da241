"""Sets of rows and columns

A cell becomes 0 if its row or its column had a zero. It does not matter where in that
line the zero was, or how many there were. So there is no need to list every zero and
wipe its lines again: zero_rows and zero_cols note each line once.

The first pass only reads, and fills the two sets. The second only writes, and asks the
sets about each cell. A zero that was written can therefore never be taken for one of
the input.

Time O(r·c), for r rows and c columns: two passes over the cells.
Space O(r + c): at most one entry for each row and each column.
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
