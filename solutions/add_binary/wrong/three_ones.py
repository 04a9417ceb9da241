"""Your answers match code that writes a 0 in every column that carries. What do 1, 1
and a carried 1 add up to?
"""

from itertools import zip_longest


class Solution:
    def addBinary(self, a: str, b: str) -> str:
        digits, carry = "", 0
        for x, y in zip_longest(a[::-1], b[::-1], fillvalue="0"):
            total = int(x) + int(y) + carry
            digits += "1" if total == 1 else "0"
            carry = total // 2
        return "1" * carry + digits[::-1]
