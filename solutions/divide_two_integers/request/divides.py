"""This passes, but it divides or takes a remainder, and the statement asks you not to.
How could you take many copies of the divisor off the dividend in one step?
"""


class Solution:
    def divide(self, dividend: int, divisor: int) -> int:
        return min(int(dividend / divisor), 2**31 - 1)
