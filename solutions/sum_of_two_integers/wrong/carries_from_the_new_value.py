"""Your answers match code that works out the carries from a value it has already changed.
Which two numbers should the carries of this round come from?
"""

MASK = 0xFFFFFFFF


class Solution:
    def getSum(self, a: int, b: int) -> int:
        a, b = a & MASK, b & MASK
        while b:
            a = a ^ b
            b = ((a & b) << 1) & MASK
        return a if a <= 0x7FFFFFFF else ~(a ^ MASK)
