"""Your answers match code that walks from the top left, going right while it can and then down.
Could target be below a cell that you have already passed?
"""


class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        column = 0
        for row in matrix:
            while column + 1 < len(row) and row[column + 1] <= target:
                column += 1
            if row[column] == target:
                return True
        return False
