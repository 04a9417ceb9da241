"""Your answers match code that multiplies fractions and then cuts off the
decimals. What does `int` make of a float just under the true count?
"""


class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        paths = 1.0
        for down in range(1, m):
            paths *= (n - 1 + down) / down
        return int(paths)
