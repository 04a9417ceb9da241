"""Subtract in doubling chunks

Taking off one divisor at a time is too slow. So double it for as long as the double
still fits, and keep count of how many copies that chunk holds. Take the chunk off, and
start again on the rest. The chunk was over half of what there was, so there are few
rounds.

    45 by 4:    take 32 (8 copies), then 8 (2 copies), then 4 (1 copy)

Time O(log² n), for a dividend of magnitude n: each round doubles from the start.
Space O(1): a few numbers.
"""


class Solution:
    def divide(self, dividend: int, divisor: int) -> int:
        rest, step, quotient = abs(dividend), abs(divisor), 0
        while rest >= step:
            chunk, copies = step, 1
            while chunk + chunk <= rest:
                chunk += chunk
                copies += copies
            rest -= chunk
            quotient += copies
        if (dividend < 0) != (divisor < 0):
            quotient = -quotient
        return min(quotient, (1 << 31) - 1)
