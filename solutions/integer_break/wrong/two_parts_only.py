"""Your answers match code that tries only two parts. Could one of them be worth more if
it were split too?
"""


class Solution:
    def integerBreak(self, n: int) -> int:
        return max(part * (n - part) for part in range(1, n))
