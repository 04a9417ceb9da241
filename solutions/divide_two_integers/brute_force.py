"""Subtract and count

Set the signs aside, and count how many times the divisor can be taken off the
dividend. What remains is the fraction, which is dropped. The answer is negative if
exactly one of the numbers was. Each round adds only 1 to a count that may have to
reach two billion.

Time O(n), for a dividend of magnitude n: one round for each unit of the quotient.
Space O(1): a few numbers.
"""


class Solution:
    def divide(self, dividend: int, divisor: int) -> int:
        rest, step, quotient = abs(dividend), abs(divisor), 0
        while rest >= step:
            rest -= step
            quotient += 1
        if (dividend < 0) != (divisor < 0):
            quotient = -quotient
        return min(quotient, (1 << 31) - 1)
