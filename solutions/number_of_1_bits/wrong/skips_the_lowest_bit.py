"""Your answers match code that never looks at the lowest bit.
Which is the first digit that you test?
"""


class Solution:
    def hammingWeight(self, n: int) -> int:
        ones = 0
        while n:
            n >>= 1
            ones += n & 1
        return ones
