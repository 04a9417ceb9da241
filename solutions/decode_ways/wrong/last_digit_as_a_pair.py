"""Your answers match code that counts the last digit twice when it stands alone.
How long is a slice of two that starts at the last index?
"""

from functools import cache


class Solution:
    def numDecodings(self, s: str) -> int:
        @cache
        def readings(start: int) -> int:
            if start >= len(s):
                return 1
            if s[start] == "0":
                return 0
            if int(s[start : start + 2]) <= 26:
                return readings(start + 1) + readings(start + 2)
            return readings(start + 1)

        return readings(0)
