"""Your answers match code that tests the block against str1 alone.
Of str2, have you used anything but its length?
"""

from math import gcd


class Solution:
    def gcdOfStrings(self, str1: str, str2: str) -> str:
        block = str1[: gcd(len(str1), len(str2))]
        return block if block * (len(str1) // len(block)) == str1 else ""
