"""Two-dimensional prefix sums

Do for the rows what was done for the columns, and the last loop goes too. totals[r][c]
is the sum of the first r rows within the first c columns. Its row 0 and column 0 are
zeros, so the edges of the grid need no special care.

    A A B B      wanted: D
    C C D D      D = (A + B + C + D) - (A + B) - (A + C) + A
    C C D D

Each of the four terms starts at the top left, so each is one entry. A is in both strips
that are taken away, which is why it is added back. The table is filled by the same
equation, with D as a single cell, solved for the whole.

Time O(1) a call: four entries are read, after O(m × n) to set up m rows and n columns.
Space O(m × n): one total for each cell.
"""


class NumMatrix:
    def __init__(self, matrix: list[list[int]]) -> None:
        totals = [[0] * (len(matrix[0]) + 1) for _ in range(len(matrix) + 1)]
        for r, row in enumerate(matrix):
            for c, cell in enumerate(row):
                above, left = totals[r][c + 1], totals[r + 1][c]
                totals[r + 1][c + 1] = cell + above + left - totals[r][c]
        self.totals = totals

    def sumRegion(self, row1: int, col1: int, row2: int, col2: int) -> int:
        whole = self.totals[row2 + 1][col2 + 1]
        above = self.totals[row1][col2 + 1]
        left = self.totals[row2 + 1][col1]
        overlap = self.totals[row1][col1]
        return whole - above - left + overlap
