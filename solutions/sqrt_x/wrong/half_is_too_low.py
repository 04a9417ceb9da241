"""Your answers match code that looks no higher than half of x.
Is the root at most half of x for the very smallest values too?
"""


class Solution:
    def mySqrt(self, x: int) -> int:
        low, high = 0, x // 2
        while low <= high:
            middle = (low + high) // 2
            if middle * middle <= x:
                low = middle + 1
            else:
                high = middle - 1
        return high
