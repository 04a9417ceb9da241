"""Bottom-up with a rolling row

A path enters a cell from above or from the left, so the cell's count is the sum of
those two counts. A full table keeps every row, but only the latest is read again, so
one list will do. Going from left to right, paths[col] still holds the count from above,
and paths[col - 1] already holds the new count on the left. Adding one to the other
updates the cell. The top row and the first column have one path each. The last entry
ends as the answer.

    top row    1  1  1   1
    second     1  2  3   4
    third      1  3  6  10

Time O(m · n), for m rows and n columns: one addition for each cell.
Space O(n): it keeps one row.
"""


class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        paths = [1] * n
        for _ in range(m - 1):
            for col in range(1, n):
                paths[col] += paths[col - 1]
        return paths[-1]
