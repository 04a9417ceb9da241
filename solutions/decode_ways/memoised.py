"""Memoised recursion

Let readings(start) count the ways to read s from start onwards. Try each letter whose
code stands at start, and add up the readings of what each leaves. The end of s
completes one reading. Matching against the 26 codes as text deals with zeros, since
no code starts with one. The letters already read have no bearing on the rest, so the
cache keeps one count for each start, where plain recursion would count it again for
every way of getting there.

Time O(n), for n digits: each start tries the 26 codes once.
Space O(n): the cache and the call stack each grow to about n.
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
