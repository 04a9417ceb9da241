"""Your answers match code that is content once s3 is built. What must be left of s1 and
s2 at that point?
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

        return builds(0, 0)
