"""Your answers match code that gives a negative sum as a huge positive number.
What does the top one of 32 bits mean, and does Python know that?
"""

MASK = 0xFFFFFFFF


class Solution:
    def getSum(self, a: int, b: int) -> int:
        while b:
            a, b = (a ^ b) & MASK, ((a & b) << 1) & MASK
        return a & MASK
