"""Bottom-up table

Let paths[row][col] count the paths from the start to that cell. A path enters a cell
from above or from the left, never both, so the count is the sum of those two
neighbours' counts. A cell in the top row or the first column can be reached only in a
straight line, and has 1. Filling row by row has both neighbours ready in time, and no
path is ever walked.

    1  1  1   1
    1  2  3   4
    1  3  6  10      10 = 4 from above + 6 from the left

Time O(m · n), for m rows and n columns: one addition for each cell.
Space O(m · n): the table has a count for each cell.
"""


class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        paths = [[1] * n for _ in range(m)]
        for row in range(1, m):
            for col in range(1, n):
                paths[row][col] = paths[row - 1][col] + paths[row][col - 1]
        return paths[-1][-1]
