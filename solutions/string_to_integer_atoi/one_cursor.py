"""One pass with a cursor

The states only ever go forwards, so they need no table: write the three steps one after
another. They share the index at, the first character not yet used. A second sign or a
late space needs no rule of its own, since it is simply not a digit.

Each digit moves the earlier ones up a place: value * 10 + digit. The test for overflow
is that sum rearranged, so that it comes first, and value stays within 32 bits. Exactly
-2^31 sets it off too, and rightly gets the lower limit.

Time O(n), for n characters: the cursor only moves forwards.
Space O(1): an index, a sign and a value.
"""

LOWEST, HIGHEST = -(2**31), 2**31 - 1


class Solution:
    def myAtoi(self, s: str) -> int:
        at = 0
        while at < len(s) and s[at] == " ":
            at += 1
        negative = False
        if at < len(s) and s[at] in "+-":
            negative = s[at] == "-"
            at += 1
        value = 0
        while at < len(s) and s[at].isdigit():
            digit = int(s[at])
            if value > (HIGHEST - digit) // 10:
                return LOWEST if negative else HIGHEST
            value = value * 10 + digit
            at += 1
        return -value if negative else value
