"""Your answers match code that gives a negative answer whenever either number is negative.
What is the sign when both are?
"""


class Solution:
    def divide(self, dividend: int, divisor: int) -> int:
        rest, step, quotient = abs(dividend), abs(divisor), 0
        for place in reversed(range(32)):
            if step << place <= rest:
                rest -= step << place
                quotient += 1 << place
        return -quotient if dividend < 0 or divisor < 0 else quotient
