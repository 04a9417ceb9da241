"""Bottom-up table

Let fewest[total] be the fewest squares that add up to total, with fewest[0] = 0. A best
sum ends in some square, and the part before it is a best sum for what is left. So try
each square as the last, and keep the least fewest[total - square] + 1. Going upwards
has every smaller total ready. The answer is fewest[n].

    total    0  1  2  3  4  5  6  7  8
    fewest   0  1  2  3  1  2  3  4  2      8 builds on 7 or on 4

Time O(n · √n), for the number n: each total tries at most √n squares.
Space O(n): a count for each total.
"""

from math import isqrt


class Solution:
    def numSquares(self, n: int) -> int:
        squares = [root * root for root in range(1, isqrt(n) + 1)]
        fewest = [0]
        for total in range(1, n + 1):
            fitting = squares[: isqrt(total)]
            fewest.append(1 + min(fewest[total - last] for last in fitting))
        return fewest[n]
