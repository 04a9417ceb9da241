"""Your answers match code that uses each square above 1 at most once. Does the
statement ask for different squares?
"""

from math import isqrt


class Solution:
    def numSquares(self, n: int) -> int:
        fewest = list(range(n + 1))
        for root in range(2, isqrt(n) + 1):
            for total in range(n, root * root - 1, -1):
                fewest[total] = min(fewest[total], 1 + fewest[total - root * root])
        return fewest[n]
