"""Your answers match code that runs off the matrix when target is above every cell.
Is there always a row that could hold target?
"""

from bisect import bisect_left


class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        index = bisect_left(matrix, target, key=lambda row: row[-1])
        row = matrix[index]
        return row[bisect_left(row, target)] == target
