"""Multiply n times

Follow the definition: start from 1, and multiply in one copy of x at a time. A negative
power of x is the positive power of 1 / x, so that case is turned into the other first.
The waste is that the second half of the product is the same as the first, and is worked
out all over again.

Time O(|n|), for the power n: one multiplication for each factor.
Space O(1): one running product.
"""


class Solution:
    def myPow(self, x: float, n: int) -> float:
        if n < 0:
            x, n = 1 / x, -n
        result = 1.0
        for _ in range(n):
            result *= x
        return result
