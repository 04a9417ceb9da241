"""Top down: try each letter's code at the front, and count each suffix once.

Time O(n), space O(n).
"""

from functools import cache

CODES = [str(place) for place in range(1, 27)]


class Solution:
    def numDecodings(self, s: str) -> int:
        @cache
        def readings(start: int) -> int:
            if start == len(s):
                return 1
            fitting = [code for code in CODES if s.startswith(code, start)]
            return sum(readings(start + len(code)) for code in fitting)

        return readings(0)
