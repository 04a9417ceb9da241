"""Your answers match code that accepts every positive number.
What is lost when you halve an odd number and round down?
"""


class Solution:
    def isPowerOfTwo(self, n: int) -> bool:
        while n > 1:
            n //= 2
        return n == 1
