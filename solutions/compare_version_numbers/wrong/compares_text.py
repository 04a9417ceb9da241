"""Your answers match code that compares revisions as text. Which of 9 and 12 comes
first in a dictionary?
"""

from itertools import zip_longest


class Solution:
    def compareVersion(self, version1: str, version2: str) -> int:
        firsts = [part.lstrip("0") for part in version1.split(".")]
        seconds = [part.lstrip("0") for part in version2.split(".")]
        for first, second in zip_longest(firsts, seconds, fillvalue=""):
            if first != second:
                return 1 if first > second else -1
        return 0
