"""Your answers match code that stops when the shorter number runs out. What happens to
the front of the longer one?
"""


class Solution:
    def addBinary(self, a: str, b: str) -> str:
        digits, carry = "", 0
        for x, y in zip(a[::-1], b[::-1]):
            carry, digit = divmod(int(x) + int(y) + carry, 2)
            digits += str(digit)
        return "1" * carry + digits[::-1]
