"""Memoised recursion

Let builds(i, j) say whether s1[i:] and s2[j:] can build the rest of s3, which starts at
i + j. Try the next letter from each string that offers it. The order of the earlier
letters makes no difference, so the cache remembers each dead end and none is explored
twice.

Time O(m · n), for m letters in s1 and n in s2: each pair of positions is solved once.
Space O(m · n): the cache.
"""

from functools import cache


class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        @cache
        def builds(i: int, j: int) -> bool:
            if i + j == len(s3):
                return True
            letter = s3[i + j]
            if i < len(s1) and s1[i] == letter and builds(i + 1, j):
                return True
            return j < len(s2) and s2[j] == letter and builds(i, j + 1)

        return len(s1) + len(s2) == len(s3) and builds(0, 0)
