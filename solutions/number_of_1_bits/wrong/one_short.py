"""Your answers match code that always counts one 1 too few.
What is left of n when your loop stops, and has it been counted?
"""


class Solution:
    def hammingWeight(self, n: int) -> int:
        ones = 0
        while n > 1:
            ones += n % 2
            n //= 2
        return ones
