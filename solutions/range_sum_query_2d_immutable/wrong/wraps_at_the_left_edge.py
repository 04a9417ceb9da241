"""Your answers match code that subtracts a whole row's total when col1 is 0.
Which entry does an index of col1 - 1 read then?
"""

from itertools import accumulate


class NumMatrix:
    def __init__(self, matrix: list[list[int]]) -> None:
        self.rows = [list(accumulate(row)) for row in matrix]

    def sumRegion(self, row1: int, col1: int, row2: int, col2: int) -> int:
        return sum(totals[col2] - totals[col1 - 1] for totals in self.rows[row1 : row2 + 1])
