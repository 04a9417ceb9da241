"""This passes, but it holds the whole sum in one int, and the statement asks you not
to. How would you add the two on paper, a column at a time?
"""

import sys


class Solution:
    def addStrings(self, num1: str, num2: str) -> str:
        sys.set_int_max_str_digits(0)
        return str(int(num1) + int(num2))
