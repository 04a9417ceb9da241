"""Your answers match code that returns the difference between two revisions. Which
three answers does the statement allow?
"""

from itertools import zip_longest


class Solution:
    def compareVersion(self, version1: str, version2: str) -> int:
        firsts = map(int, version1.split("."))
        seconds = map(int, version2.split("."))
        for first, second in zip_longest(firsts, seconds, fillvalue=0):
            if first != second:
                return first - second
        return 0
