"""Your answers match code that always takes off the largest square that fits. How many
squares does that use for 18, and can you do better?
"""

from math import isqrt


class Solution:
    def numSquares(self, n: int) -> int:
        used = 0
        while n:
            n -= isqrt(n) ** 2
            used += 1
        return used
