"""One row of counts: a cell has the paths from above plus those from its left.

Time O(m · n), space O(n), for m rows and n columns.
"""


class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        paths = [1] * n
        for _ in range(m - 1):
            for col in range(1, n):
                paths[col] += paths[col - 1]
        return paths[-1]
