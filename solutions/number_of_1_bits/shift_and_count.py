"""Shift and count

n & 1 is the lowest binary digit of n, and n >> 1 drops that digit and moves the
others down. So add the lowest digit to the count, shift, and repeat. At every step,
ones plus the number of ones still in n is the answer. Once n is 0 there are none
left, so the zeros above its highest 1 are never looked at, as they would be by a
test of all 32 places.

    n      1101   110   11   1   0
    ones      0     1    1   2   3

Time O(log n), for the number n: one round for each of its binary digits.
Space O(1): it keeps two numbers.
"""


class Solution:
    def hammingWeight(self, n: int) -> int:
        ones = 0
        while n:
            ones += n & 1
            n >>= 1
        return ones
