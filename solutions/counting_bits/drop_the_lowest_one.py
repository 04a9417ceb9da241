"""DP on the lowest set bit

Subtracting 1 from a number turns its lowest 1 into a 0, and the zeros below that
into ones. So number & (number - 1) is the number without its lowest 1: 1100 & 1011
is 1000. That is a smaller number with exactly one 1 fewer. Fill ones in rising
order, and its count is always there to be looked up, so no number is counted from
scratch.

Time O(n), for the numbers up to n: one look-up for each.
Space O(1): the table is the output, which is not counted.
"""


class Solution:
    def countBits(self, n: int) -> list[int]:
        ones = [0] * (n + 1)
        for number in range(1, n + 1):
            ones[number] = ones[number & (number - 1)] + 1
        return ones
