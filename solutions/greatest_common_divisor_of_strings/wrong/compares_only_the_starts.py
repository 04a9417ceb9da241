"""Your answers match code that accepts a block once both strings start with it.
What have you checked about the letters after that start?
"""

from math import gcd


class Solution:
    def gcdOfStrings(self, str1: str, str2: str) -> str:
        block = str1[: gcd(len(str1), len(str2))]
        return block if str2.startswith(block) else ""
