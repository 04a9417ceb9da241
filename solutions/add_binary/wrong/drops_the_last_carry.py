"""Your answers match code that stops when both numbers run out of digits. How long is
the sum of "1" and "1"?
"""

from itertools import zip_longest


class Solution:
    def addBinary(self, a: str, b: str) -> str:
        digits, carry = "", 0
        for x, y in zip_longest(a[::-1], b[::-1], fillvalue="0"):
            carry, digit = divmod(int(x) + int(y) + carry, 2)
            digits += str(digit)
        return digits[::-1]
