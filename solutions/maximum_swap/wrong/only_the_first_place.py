"""Your answers match code that only ever raises the first digit.
If that one is already the largest, can a swap further on still gain?
"""


class Solution:
    def maximumSwap(self, num: int) -> int:
        digits = list(str(num))
        other = str(num).rindex(max(digits))
        digits[0], digits[other] = digits[other], digits[0]
        return int("".join(digits))
