"""Brian Kernighan's trick

right & (right - 1) is right without its lowest 1. While right is above left, right - 1
is in the range too, so that 1 cannot be in the answer. Every number skipped on the way
down has all the ones that are left, and would change nothing. Once right is at or below
left, only the common prefix remains. This takes a step for each 1, and none for a 0.

Time O(w), for numbers of w bits: each step clears one of them.
Space O(1): nothing is stored.
"""


class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        while right > left:
            right &= right - 1
        return right
