"""Staircase from the top right

Stand at the top right of the part that could still hold target. If that cell is too
large, so is everything below it, and its column is out. If it is too small, so is
everything to its left, and its row is out. Either way you are again at the top right
of what remains.

Time O(m + n), for m rows and n columns: each step rules out a row or a column.
Space O(1): two indices.
"""


class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        row, column = 0, len(matrix[0]) - 1
        while row < len(matrix) and column >= 0:
            cell = matrix[row][column]
            if cell == target:
                return True
            if cell > target:
                column -= 1
            else:
                row += 1
        return False
