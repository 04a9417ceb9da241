"""Your answers match code that gives the square of the right power.
When n is odd, is the spare factor x as it was before squaring, or after?
"""


class Solution:
    def myPow(self, x: float, n: int) -> float:
        if n < 0:
            x, n = 1 / x, -n
        result = 1.0
        while n:
            x *= x
            if n % 2:
                result *= x
            n //= 2
        return result
