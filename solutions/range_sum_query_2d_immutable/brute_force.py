"""Add up the cells each time

Keep the matrix as it is, and at each call visit every cell of the rectangle. Both ends
are included, so each range goes one past its last index. Nothing is prepared, and
nothing is learned from one call for the next, so the same cells are added again and
again.

Time O(m × n) a call, for m rows and n columns: a rectangle may be the whole grid.
Space O(1): the matrix is not copied.
"""


class NumMatrix:
    def __init__(self, matrix: list[list[int]]) -> None:
        self.matrix = matrix

    def sumRegion(self, row1: int, col1: int, row2: int, col2: int) -> int:
        total = 0
        for row in range(row1, row2 + 1):
            for col in range(col1, col2 + 1):
                total += self.matrix[row][col]
        return total
