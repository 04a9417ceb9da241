"""Your answers match code that stops on reaching the first column.
Has that column been ruled out by then?
"""


class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        row, column = 0, len(matrix[0]) - 1
        while row < len(matrix) and column > 0:
            if matrix[row][column] == target:
                return True
            if matrix[row][column] > target:
                column -= 1
            else:
                row += 1
        return False
