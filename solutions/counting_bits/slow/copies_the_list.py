"""Each count takes one step, but adding it to the list copies all the counts before it."""


class Solution:
    def countBits(self, n: int) -> list[int]:
        ones = [0]
        for number in range(1, n + 1):
            ones = [*ones, ones[number // 2] + number % 2]
        return ones
