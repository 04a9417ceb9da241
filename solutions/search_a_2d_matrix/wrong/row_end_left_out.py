"""Your answers match code that misses a target at the end of a row.
Which row do you choose when target equals a row's last number?
"""

from bisect import bisect_left, bisect_right


class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        index = bisect_right(matrix, target, key=lambda row: row[-1])
        if index == len(matrix):
            return False
        row = matrix[index]
        return row[bisect_left(row, target)] == target
