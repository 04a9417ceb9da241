"""Your answers match code that refuses a reversed number only when it is too high.
In which other direction can it leave the range?
"""


class Solution:
    def reverse(self, x: int) -> int:
        result = (-1 if x < 0 else 1) * int(str(abs(x))[::-1])
        return result if result < 2**31 else 0
