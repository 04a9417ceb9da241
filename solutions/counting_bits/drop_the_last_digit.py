"""DP on the last bit

Counting each number from scratch repeats work, because all its binary digits but
the last are those of a smaller number. That number is its half, number >> 1, and
the last digit is number & 1. So its count is the count of its half, plus that
digit. This is dynamic programming: ones[i] is the count for i, and filling it in
rising order means that the half is always ready.

    13 = 110 1     ones[13] = ones[6] + 1 = 3
     6 = 110

Time O(n), for the numbers up to n: one look-up for each.
Space O(1): the table is the output, which is not counted.
"""


class Solution:
    def countBits(self, n: int) -> list[int]:
        ones = [0] * (n + 1)
        for number in range(1, n + 1):
            ones[number] = ones[number >> 1] + (number & 1)
        return ones
