"""Your answers match code that expects four squares only when n leaves 7 on division by
8. Which three squares would make 28?
"""

from math import isqrt


class Solution:
    def numSquares(self, n: int) -> int:
        def is_square(number: int) -> bool:
            return isqrt(number) ** 2 == number

        if is_square(n):
            return 1
        if any(is_square(n - root * root) for root in range(isqrt(n) + 1)):
            return 2
        return 4 if n % 8 == 7 else 3
