"""Column by column

Add as on paper, from the right. A column's total is its two digits and the carry, where
a number that has run out gives nothing. The last digit of the total is final, and the
rest goes to the next column. The digits come out lowest first, so reverse them once at
the end.

Time O(n), for n digits in the longer number: one step for each column.
Space O(n): the digits of the sum.
"""


class Solution:
    def addStrings(self, num1: str, num2: str) -> str:
        digits = []
        i, j, carry = len(num1) - 1, len(num2) - 1, 0
        while i >= 0 or j >= 0 or carry:
            total = carry
            if i >= 0:
                total += int(num1[i])
            if j >= 0:
                total += int(num2[j])
            carry, digit = divmod(total, 10)
            digits.append(str(digit))
            i, j = i - 1, j - 1
        return "".join(reversed(digits))
