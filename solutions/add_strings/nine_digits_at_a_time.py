"""Nine digits at a time

A machine adds nine digits as quickly as one, so treat each block of nine as one digit
in base 10⁹. Pad both numbers to a whole number of blocks, with room for a last carry.
Every block of the sum is written with all its nine digits, and only the zeros at the
very front are dropped.

Time O(n), for n digits in the longer number: one step for each nine.
Space O(n): the padded numbers and the sum.
"""

BLOCK = 9


class Solution:
    def addStrings(self, num1: str, num2: str) -> str:
        width = (max(len(num1), len(num2)) // BLOCK + 1) * BLOCK
        num1, num2 = num1.zfill(width), num2.zfill(width)
        blocks, carry = [], 0
        for end in range(width, 0, -BLOCK):
            start = end - BLOCK
            total = int(num1[start:end]) + int(num2[start:end]) + carry
            carry, block = divmod(total, 10**BLOCK)
            blocks.append(str(block).zfill(BLOCK))
        return "".join(reversed(blocks)).lstrip("0") or "0"
