"""Look at every cell

Go through the rows, and look for target in each. This is right for any matrix at all,
since it uses neither of the promises about order. For the same reason, each comparison
rules out only the one cell that it reads.

Time O(m * n), for m rows and n columns: it may read every cell.
Space O(1): nothing is copied.
"""


class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        return any(target in row for row in matrix)
