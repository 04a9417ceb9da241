"""Your answers match code that is one short when the division is exact.
What does your loop do when what is left equals the divisor?
"""


class Solution:
    def divide(self, dividend: int, divisor: int) -> int:
        rest, step, quotient = abs(dividend), abs(divisor), 0
        for place in reversed(range(32)):
            if step << place < rest:
                rest -= step << place
                quotient += 1 << place
        return -quotient if (dividend < 0) != (divisor < 0) else quotient
