"""Your answers match code that accepts every positive even number.
What is left of 6 once you have halved it?
"""


class Solution:
    def isPowerOfTwo(self, n: int) -> bool:
        return n == 1 or (n > 0 and n % 2 == 0)
