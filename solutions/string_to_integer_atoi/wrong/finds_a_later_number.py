"""Your answers match code that finds the first number anywhere in the string.
Which characters may come before it?
"""

import re


class Solution:
    def myAtoi(self, s: str) -> int:
        found = re.search(r"[+-]?\d+", s)
        return max(-(2**31), min(2**31 - 1, int(found[0]))) if found else 0
