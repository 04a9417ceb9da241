"""Your answers match code that rounds a negative quotient down.
Which way does -4.75 go when its fraction is cut off?
"""


class Solution:
    def divide(self, dividend: int, divisor: int) -> int:
        return min(dividend // divisor, 2**31 - 1)
