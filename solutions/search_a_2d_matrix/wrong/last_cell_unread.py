"""Your answers match code that says False once a single cell is left to search.
What does it do on a matrix of just one cell?
"""


class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        width = len(matrix[0])
        low, high = 0, len(matrix) * width - 1
        while low < high:
            middle = (low + high) // 2
            row, column = divmod(middle, width)
            if matrix[row][column] == target:
                return True
            if matrix[row][column] < target:
                low = middle + 1
            else:
                high = middle - 1
        return False
