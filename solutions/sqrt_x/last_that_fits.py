"""Binary search on the answer

Ask of a guess whether its square fits in x. The answers are yes up to the root and no
after it, so one guess settles all on one side of itself. Everything below low fits, and
everything above high does not. When the two cross, high is the last number that fits.

    guess    0   1   2   3   4   5 | 6   7      x = 34
    square   0   1   4   9  16  25 | 36  49
                              high   low        at the end

Time O(log x), for the number x: each step halves the range.
Space O(1): it keeps three numbers.
"""


class Solution:
    def mySqrt(self, x: int) -> int:
        low, high = 0, x
        while low <= high:
            middle = (low + high) // 2
            if middle * middle <= x:
                low = middle + 1
            else:
                high = middle - 1
        return high
