"""Your answers match code that gives up at a plus sign.
It does not change the value, but where should the reading go on from?
"""

import re


class Solution:
    def myAtoi(self, s: str) -> int:
        found = re.match(r" *-?\d+", s)
        return max(-(2**31), min(2**31 - 1, int(found[0]))) if found else 0
