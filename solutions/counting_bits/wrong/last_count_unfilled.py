"""Your answers match code that has a place for n, but leaves a 0 in it.
Which is the last number that your loop reaches?
"""


class Solution:
    def countBits(self, n: int) -> list[int]:
        ones = [0] * (n + 1)
        for number in range(1, n):
            ones[number] = ones[number // 2] + number % 2
        return ones
