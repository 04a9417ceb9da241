"""Staircase walk

Start at the top right. That cell is the largest in its row, and the smallest in its
column. If it is below target, the whole row is too small, so go down. If it is above
target, the whole column is too large, so go left. The new cell is the top right of what
remains. Each comparison now rules out a line of cells and not just one.

Time O(m + n), for m rows and n columns: each step drops one of them.
Space O(1): it keeps two indices.
"""


class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        row, column = 0, len(matrix[0]) - 1
        while row < len(matrix) and column >= 0:
            if matrix[row][column] == target:
                return True
            if matrix[row][column] < target:
                row += 1
            else:
                column -= 1
        return False
