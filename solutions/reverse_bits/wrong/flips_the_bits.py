"""Your answers match code that turns each 0 into a 1 and each 1 into a 0.
Is it the values of the digits that should change, or their places?
"""


class Solution:
    def reverseBits(self, n: int) -> int:
        return n ^ 0xFFFFFFFF
