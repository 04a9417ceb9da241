"""Your answers match code that gives 0 for every negative number.
How many times does your loop run when x is below zero?
"""


class Solution:
    def reverse(self, x: int) -> int:
        result = 0
        while x > 0:
            x, digit = divmod(x, 10)
            result = result * 10 + digit
        return result if result < 2**31 else 0
