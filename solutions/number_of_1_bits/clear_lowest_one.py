"""n & (n - 1) is n without its lowest 1. Count the steps down to zero.

Time O(k), space O(1), where k is the number of ones.
"""


class Solution:
    def hammingWeight(self, n: int) -> int:
        ones = 0
        while n:
            n &= n - 1
            ones += 1
        return ones
