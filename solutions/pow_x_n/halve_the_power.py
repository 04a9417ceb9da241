"""Recursive fast power

The two halves of the product are equal, so work out one and multiply it by itself. If n
is odd, the halves leave one factor over, which is multiplied in as well. The half must
be kept in a variable: calling for it twice would bring back all n steps.

    x^13 = x^6 * x^6 * x
    x^6  = x^3 * x^3
    x^3  = x^1 * x^1 * x
    x^1  = x^0 * x^0 * x

Time O(log |n|), for the power n: each call halves it.
Space O(log |n|): for the calls that are waiting.
"""


class Solution:
    def myPow(self, x: float, n: int) -> float:
        if n < 0:
            return self.myPow(1 / x, -n)
        if n == 0:
            return 1.0
        half = self.myPow(x, n // 2)
        return half * half * x if n % 2 else half * half
