"""Your answers match code that searches only the first row whose range covers target.
How many rows can have such a range?
"""


class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        for row in matrix:
            if row[0] <= target <= row[-1]:
                return target in row
        return False
