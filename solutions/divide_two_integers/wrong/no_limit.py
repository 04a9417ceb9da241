"""Your answers match code that returns the quotient however large it is.
Can two numbers that fit in 32 bits have a quotient that does not?
"""


class Solution:
    def divide(self, dividend: int, divisor: int) -> int:
        rest, step, quotient = abs(dividend), abs(divisor), 0
        for place in reversed(range(32)):
            if step << place <= rest:
                rest -= step << place
                quotient += 1 << place
        return -quotient if (dividend < 0) != (divisor < 0) else quotient
