"""Each call visits every cell of its rectangle."""

from itertools import product


class NumMatrix:
    def __init__(self, matrix: list[list[int]]) -> None:
        self.matrix = matrix

    def sumRegion(self, row1: int, col1: int, row2: int, col2: int) -> int:
        cells = product(range(row1, row2 + 1), range(col1, col2 + 1))
        return sum(self.matrix[row][col] for row, col in cells)
