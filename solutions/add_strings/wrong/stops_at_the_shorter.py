"""Your answers match code that stops as soon as one number has run out and nothing is
carried. What about the rest of the other?
"""


class Solution:
    def addStrings(self, num1: str, num2: str) -> str:
        digits = []
        i, j, carry = len(num1) - 1, len(num2) - 1, 0
        while (i >= 0 and j >= 0) or carry:
            total = carry
            if i >= 0:
                total += int(num1[i])
            if j >= 0:
                total += int(num2[j])
            carry, digit = divmod(total, 10)
            digits.append(str(digit))
            i, j = i - 1, j - 1
        return "".join(reversed(digits))
