"""Plain recursion

The first letter takes up one digit or two, so try both and read the rest in the same
way. No letter starts with a zero, so that branch gives 0. Two digits are a letter
only from 10 to 26. Reaching the end of s completes one reading. Every reading is
followed to its end, so the digits after a cut are read again for each way of reaching
that cut.

Time O(2ⁿ), for n digits: a call can make two more, up to n deep.
Space O(n): the call stack holds one call for each letter.
"""


class Solution:
    def numDecodings(self, s: str) -> int:
        def readings(start: int) -> int:
            if start == len(s):
                return 1
            if s[start] == "0":
                return 0
            ways = readings(start + 1)
            if 10 <= int(s[start : start + 2]) <= 26:
                ways += readings(start + 2)
            return ways

        return readings(0)
