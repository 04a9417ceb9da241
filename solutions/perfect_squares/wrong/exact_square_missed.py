"""Your answers match code that tries only the squares that are below the number. How
many does 4 need?
"""

from math import isqrt


class Solution:
    def numSquares(self, n: int) -> int:
        fewest = list(range(n + 1))
        for total in range(2, n + 1):
            for root in range(1, isqrt(total - 1) + 1):
                fewest[total] = min(fewest[total], 1 + fewest[total - root * root])
        return fewest[n]
