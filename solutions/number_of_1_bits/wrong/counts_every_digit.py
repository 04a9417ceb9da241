"""Your answers match code that counts all the binary digits of n.
What happens to your count when the digit is a 0?
"""


class Solution:
    def hammingWeight(self, n: int) -> int:
        ones = 0
        while n:
            ones += 1
            n >>= 1
        return ones
