"""Read every cell

Go through the rows, and look for target in each from end to end. This works on any
matrix, because it uses neither promise about the order. When target is missing, it
reads every cell.

Time O(m · n), for m rows and n columns: each cell is read once.
Space O(1): nothing is stored.
"""


class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        return any(target in row for row in matrix)
