"""Sliding window with a mismatch count

Comparing all 26 counts is wasteful when only two have changed. Let short[letter] be how
many more of a letter the window needs, which is negative if it has too many. Let
missing be the total of the positive ones. The window is never longer than s1, so when
nothing is missing there is no room for anything extra, and it matches.

Time O(m + n), for m letters in s1 and n in s2: constant work at each step, whatever the
alphabet.
Space O(1): at most 26 counts.
"""

from collections import Counter


class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        short, missing = Counter(s1), len(s1)
        for right, letter in enumerate(s2):
            if short[letter] > 0:
                missing -= 1
            short[letter] -= 1
            if right >= len(s1):
                leaving = s2[right - len(s1)]
                short[leaving] += 1
                if short[leaving] > 0:
                    missing += 1
            if missing == 0:
                return True
        return False
