"""Count directly: k long strides make n - k strides in all, so choose which.

Time O(n²), space O(1).
"""

from math import comb


class Solution:
    def climbStairs(self, n: int) -> int:
        return sum(comb(n - long, long) for long in range(n // 2 + 1))
