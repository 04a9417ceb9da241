"""Prefix sums for each row

Add up each row once, in advance. For one row, totals[c] is the sum of its first c
cells. The part from col1 to col2 is then the first col2 + 1 cells less the first col1:
one subtraction, however wide it is. A rectangle still needs one of those for each of
its rows.

    row         4    8   -3
    totals   0    4   12    9      columns 1 to 2 give 9 - 4

Time O(m) a call, for m rows and n columns: one subtraction a row, after O(m × n) to set
up.
Space O(m × n): one total for each cell.
"""

from itertools import accumulate


class NumMatrix:
    def __init__(self, matrix: list[list[int]]) -> None:
        self.rows = [list(accumulate(row, initial=0)) for row in matrix]

    def sumRegion(self, row1: int, col1: int, row2: int, col2: int) -> int:
        rows = self.rows[row1 : row2 + 1]
        return sum(totals[col2 + 1] - totals[col1] for totals in rows)
