"""Your answers match code that returns all of the shorter string whenever a block exists.
Does "AAAA" fit into "AAAAAA" a whole number of times?
"""


class Solution:
    def gcdOfStrings(self, str1: str, str2: str) -> str:
        return min(str1, str2, key=len) if str1 + str2 == str2 + str1 else ""
