"""It visits every number in the range, and there can be a billion before any result is
0.
"""


class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        result = left
        for number in range(left + 1, right + 1):
            result &= number
            if result == 0:
                break
        return result
