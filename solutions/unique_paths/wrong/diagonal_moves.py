"""Your answers match code that also lets the token move diagonally.
From which cells can a single move reach this one?
"""


class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        paths = [[1] * n for _ in range(m)]
        for row in range(1, m):
            above, here = paths[row - 1], paths[row]
            for col in range(1, n):
                here[col] = above[col] + here[col - 1] + above[col - 1]
        return paths[-1][-1]
