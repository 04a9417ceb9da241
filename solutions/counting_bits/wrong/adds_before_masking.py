"""Your answers match code that keeps only whether each count is odd or even.
In which order does Python apply the operators in your sum?
"""


class Solution:
    def countBits(self, n: int) -> list[int]:
        ones = [0] * (n + 1)
        for number in range(1, n + 1):
            ones[number] = ones[number >> 1] + number & 1
        return ones
