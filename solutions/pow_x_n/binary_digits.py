"""Binary exponentiation

The halving needs no call stack. n copies of x are n // 2 copies of x * x, with one x
over if n is odd. Move that spare one into result, square x, and halve n. Throughout,
result times x to the power n is the answer, so at n = 0 it is result alone. The factors
that result takes are those of the ones in n's binary digits: 13 = 1 + 4 + 8.

    n     x      result afterwards
    13    2      2
     6    4      2
     3    16     32
     1    256    8192

Time O(log |n|), for the power n: one round for each binary digit.
Space O(1): three numbers.
"""


class Solution:
    def myPow(self, x: float, n: int) -> float:
        if n < 0:
            x, n = 1 / x, -n
        result = 1.0
        while n:
            if n % 2:
                result *= x
            x *= x
            n //= 2
        return result
