"""Your answers match code that returns the reversed number however large it is.
x always fits in 32 bits, but does that say anything about its reverse?
"""


class Solution:
    def reverse(self, x: int) -> int:
        if not -(2**31) <= x < 2**31:
            return 0
        return (-1 if x < 0 else 1) * int(str(abs(x))[::-1])
