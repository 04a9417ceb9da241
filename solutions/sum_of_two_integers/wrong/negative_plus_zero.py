"""Your answers match code that fails only when a is negative and b is 0.
What has been done to a by the time you fix its sign, if your loop never ran?
"""

MASK = 0xFFFFFFFF


class Solution:
    def getSum(self, a: int, b: int) -> int:
        while b:
            a, b = (a ^ b) & MASK, ((a & b) << 1) & MASK
        return ~(a ^ MASK) if (a >> 31) & 1 else a
