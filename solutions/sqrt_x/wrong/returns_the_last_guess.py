"""Your answers match code that returns its last guess, whether or not that fitted.
Can the search end on a number whose square is above x?
"""


class Solution:
    def mySqrt(self, x: int) -> int:
        low, high = 0, x
        while low <= high:
            middle = (low + high) // 2
            if middle * middle == x:
                break
            if middle * middle < x:
                low = middle + 1
            else:
                high = middle - 1
        return middle
