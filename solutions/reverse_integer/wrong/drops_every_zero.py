"""Your answers match code that drops the zeros in the middle of the number too.
What should 105 become?
"""


class Solution:
    def reverse(self, x: int) -> int:
        digits = str(abs(x))[::-1].replace("0", "")
        result = (-1 if x < 0 else 1) * int(digits or "0")
        return result if -(2**31) <= result < 2**31 else 0
