"""Your answers match code that lets paths enter the first column from the
last one. Which cell does the index -1 read?
"""


class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        paths = [1] * n
        for _ in range(m - 1):
            for col in range(n):
                paths[col] += paths[col - 1]
        return paths[-1]
