"""Your answers match code that never goes below -2147483647.
Are the two limits equally far from zero?
"""

import re


class Solution:
    def myAtoi(self, s: str) -> int:
        found = re.match(r" *([+-]?)(\d+)", s)
        if not found:
            return 0
        value = min(2**31 - 1, int(found[2]))
        return -value if found[1] == "-" else value
