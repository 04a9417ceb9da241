"""It takes off one divisor at a time, up to two billion times."""


class Solution:
    def divide(self, dividend: int, divisor: int) -> int:
        rest, step, quotient = abs(dividend), abs(divisor), 0
        while rest >= step:
            rest -= step
            quotient += 1
        if (dividend < 0) != (divisor < 0):
            quotient = -quotient
        return min(quotient, (1 << 31) - 1)
