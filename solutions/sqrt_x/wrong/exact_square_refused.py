"""Your answers match code that is one too low when x is a perfect square.
Does a guess whose square equals x fit?
"""


class Solution:
    def mySqrt(self, x: int) -> int:
        low, high = 0, x
        while low <= high:
            middle = (low + high) // 2
            if middle * middle < x:
                low = middle + 1
            else:
                high = middle - 1
        return high
