"""Your answers match code that loses a factor whenever it halves an odd power.
How many copies of x do two halves of 5 hold, once each is rounded down?
"""


class Solution:
    def myPow(self, x: float, n: int) -> float:
        if n < 0:
            x, n = 1 / x, -n
        while n > 1:
            x *= x
            n //= 2
        return x if n else 1.0
