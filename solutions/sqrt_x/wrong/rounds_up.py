"""Your answers match code that rounds the root up.
When no guess is exact, which end of your range has a square that fits in x?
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
        return low
