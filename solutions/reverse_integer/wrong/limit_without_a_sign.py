"""Your answers match code that allows a reversed number of up to 2^32.
How many of the 32 bits are left once the sign has taken one?
"""


class Solution:
    def reverse(self, x: int) -> int:
        result = (-1 if x < 0 else 1) * int(str(abs(x))[::-1])
        return result if result.bit_length() <= 32 else 0
