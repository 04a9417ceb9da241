"""Your answers match code that looks for a sign when no character is left.
What remains of a string of spaces after step 1?
"""

import re


class Solution:
    def myAtoi(self, s: str) -> int:
        s = s.lstrip()
        sign = -1 if s[0] == "-" else 1
        found = re.match(r"[+-]?(\d+)", s)
        return max(-(2**31), min(2**31 - 1, sign * int(found[1]))) if found else 0
