"""Split, and compare in step

Cut each version at its dots, and pair the revisions from the left. zip_longest supplies
a zero when one side has run out, and int ignores zeros in front. The first pair that
differs decides, whatever follows it. If none differs, the versions are equal.

Time O(n), for n characters in the two versions: each is copied and converted once.
Space O(n): the two lists of revisions.
"""

from itertools import zip_longest


class Solution:
    def compareVersion(self, version1: str, version2: str) -> int:
        firsts = map(int, version1.split("."))
        seconds = map(int, version2.split("."))
        for first, second in zip_longest(firsts, seconds, fillvalue=0):
            if first != second:
                return 1 if first > second else -1
        return 0
