"""Your answers match code that puts all the digits in falling order.
How many swaps does that take?
"""


class Solution:
    def maximumSwap(self, num: int) -> int:
        return int("".join(sorted(str(num), reverse=True)))
