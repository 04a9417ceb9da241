"""Take each number apart on its own, one binary digit at a time.

Time O(n log n), space O(1) besides the result.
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
