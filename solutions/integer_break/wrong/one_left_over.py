"""Your answers match code that cuts off 3s even when that leaves a 1. What is the best
use of the last 4?
"""


class Solution:
    def integerBreak(self, n: int) -> int:
        if n <= 3:
            return n - 1
        last = (3, 1, 2)[n % 3]
        threes: int = 3 ** ((n - last) // 3)
        return threes * last
