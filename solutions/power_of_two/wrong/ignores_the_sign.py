"""Your answers match code that accepts the negative of a power of two.
Can doubling 1 ever give a number below zero?
"""


class Solution:
    def isPowerOfTwo(self, n: int) -> bool:
        return bin(n).count("1") == 1
