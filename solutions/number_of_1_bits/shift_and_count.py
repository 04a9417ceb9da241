"""Add up the lowest bit while shifting the others down to it.

Time O(log n), space O(1).
"""


class Solution:
    def hammingWeight(self, n: int) -> int:
        ones = 0
        while n:
            ones += n & 1
            n >>= 1
        return ones
