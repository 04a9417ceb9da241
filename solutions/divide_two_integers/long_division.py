"""Long division in binary

Doubling from the start in each round builds the same chunks again and again. A shift
gives any of them at once, so try each just once, from the largest down. None can fit
twice, or the one before it would have fitted. So each try settles one bit of the
quotient. Only -2^31 divided by -1 leaves the range, and it does so at the top.

Time O(log n), for a dividend of magnitude n: one round for each of its bits.
Space O(1): a few numbers.
"""


class Solution:
    def divide(self, dividend: int, divisor: int) -> int:
        rest, step, quotient = abs(dividend), abs(divisor), 0
        for place in reversed(range(rest.bit_length())):
            if step << place <= rest:
                rest -= step << place
                quotient |= 1 << place
        if (dividend < 0) != (divisor < 0):
            quotient = -quotient
        return min(quotient, (1 << 31) - 1)
