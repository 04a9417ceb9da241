"""Regular expression

The three steps are one pattern: any spaces, at most one sign, and one or more digits.
re.match tries it only at the start of the string, and ignores what follows. int then
reads the sign and the digits, and min and max bring the result within the limits. It is
what you might write at work, but it leaves the reading to the library, and it builds
the whole number however long that is.

Time O(n²), for n characters: matching is O(n), but int is quadratic on very long
numbers.
Space O(n): for the matched text and its number.
"""

import re

LOWEST, HIGHEST = -(2**31), 2**31 - 1


class Solution:
    def myAtoi(self, s: str) -> int:
        found = re.match(r" *([+-]?[0-9]+)", s)
        if not found:
            return 0
        return max(LOWEST, min(HIGHEST, int(found[1])))
