"""Number theory

Lagrange proved that four squares are always enough. Legendre proved that all four are
needed exactly when n, with its factors of 4 divided out, leaves 7 on division by 8. One
square and two squares can be tested directly, and whatever remains takes three. No
interviewer expects you to derive this, but it needs no search.

Time O(√n), for the number n: the test for two tries each square.
Space O(1): a few numbers.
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
        while n % 4 == 0:
            n //= 4
        return 4 if n % 8 == 7 else 3
