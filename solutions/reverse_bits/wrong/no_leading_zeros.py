"""Your answers match code that reverses only the digits from the highest 1 down.
How many digits does a small number have here?
"""


class Solution:
    def reverseBits(self, n: int) -> int:
        result = 0
        while n:
            result = (result << 1) | (n & 1)
            n >>= 1
        return result
