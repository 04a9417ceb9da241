"""Your answers match code that passes over spaces wherever they are.
Once a sign or a digit has been read, what does a space mean?
"""

import re


class Solution:
    def myAtoi(self, s: str) -> int:
        found = re.match(r"[+-]?\d+", s.replace(" ", ""))
        return max(-(2**31), min(2**31 - 1, int(found[0]))) if found else 0
