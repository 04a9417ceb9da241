"""Your answers match code that reads on through more than one sign.
After the first sign of "-+3", what does step 3 find?
"""

import re


class Solution:
    def myAtoi(self, s: str) -> int:
        s = s.lstrip()
        found = re.match(r"\d+", s.lstrip("+-"))
        value = int(found[0]) if found else 0
        return max(-(2**31), -value) if s.startswith("-") else min(2**31 - 1, value)
