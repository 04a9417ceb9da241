"""A number has the ones of its half, and one more if its last digit is 1.

Time O(n), space O(1) besides the result.
"""


class Solution:
    def countBits(self, n: int) -> list[int]:
        ones = [0] * (n + 1)
        for number in range(1, n + 1):
            ones[number] = ones[number >> 1] + (number & 1)
        return ones
