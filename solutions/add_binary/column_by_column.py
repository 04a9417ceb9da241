"""Column by column, with a carry

Add as on paper, from the right, so that each column is handled only once. Its two
digits and the carry make a total from 0 to 3. The remainder after halving is the digit
to write, and the half is the next carry. A number that has run out adds nothing.

    carry   1 1 0
    a         1 1 0
    b           1 1
    sum     1 0 0 1

Time O(n), for n digits in the longer number: one step for each column.
Space O(n): the digits of the answer.
"""


class Solution:
    def addBinary(self, a: str, b: str) -> str:
        digits = []
        i, j, carry = len(a) - 1, len(b) - 1, 0
        while i >= 0 or j >= 0 or carry:
            total = carry
            if i >= 0:
                total += int(a[i])
            if j >= 0:
                total += int(b[j])
            digits.append(str(total % 2))
            carry = total // 2
            i, j = i - 1, j - 1
        return "".join(reversed(digits))
