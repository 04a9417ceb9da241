"""Your answers match code that finds a cell by dividing by the number of rows.
How many cells do you pass before the second row begins?
"""


class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        width = len(matrix[0])
        low, high = 0, len(matrix) * width - 1
        while low <= high:
            middle = (low + high) // 2
            row, column = divmod(middle, len(matrix))
            if matrix[row][column] == target:
                return True
            if matrix[row][column] < target:
                low = middle + 1
            else:
                high = middle - 1
        return False
