"""Your answers match code that reverses 31 digits.
Which digit have you left out, and does it take up room even when it is 0?
"""


class Solution:
    def reverseBits(self, n: int) -> int:
        result = 0
        for _ in range(31):
            result = (result << 1) | (n & 1)
            n >>= 1
        return result
