"""Sort each window

Two strings are anagrams exactly when they are equal once sorted. So sort p once, and
for each start, sort the stretch of the same length and compare. Each stretch is handled
from scratch, though it differs from the one before by a single letter at each end.

Time O(n · m log m), for n letters in s and m in p: a sort for each start.
Space O(m): the sorted letters, and the output is not counted.
"""


class Solution:
    def findAnagrams(self, s: str, p: str) -> list[int]:
        wanted = sorted(p)
        starts = []
        for start in range(len(s) - len(p) + 1):
            if sorted(s[start : start + len(p)]) == wanted:
                starts.append(start)
        return starts
