"""Your answers match code that searches the cells as one sorted list, row after row.
Must a row start above where the row before it ends?
"""


class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        width = len(matrix[0])
        low, high = 0, len(matrix) * width - 1
        while low <= high:
            middle = (low + high) // 2
            cell = matrix[middle // width][middle % width]
            if cell == target:
                return True
            if cell < target:
                low = middle + 1
            else:
                high = middle - 1
        return False
