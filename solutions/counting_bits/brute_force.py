"""Count each number from scratch

Treat each number on its own. Dividing by 2 leaves its last binary digit as the
remainder, and the other digits as the quotient. So keep dividing until nothing is
left, and add up the remainders. The waste is that after the first division, the
quotient is a smaller number whose ones have been counted already.

Time O(n log n), for the numbers up to n: each has up to about log n digits.
Space O(1): it keeps a few numbers, and the output is not counted.
"""


class Solution:
    def countBits(self, n: int) -> list[int]:
        def ones_in(number: int) -> int:
            ones = 0
            while number:
                number, digit = divmod(number, 2)
                ones += digit
            return ones

        return [ones_in(number) for number in range(n + 1)]
