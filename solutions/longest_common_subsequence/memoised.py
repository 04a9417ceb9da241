"""Memoised recursion

Let shared(i, j) be the answer for text1 from i onwards and text2 from j onwards. If
their first letters are equal, pair them: any match that uses one of them with a later
partner could use this pair instead. If they differ, at least one goes unused, so try
dropping each. An empty text shares nothing.

Many orders of dropping letters lead to the same two positions. Plain recursion solves
them again each time, and the cache solves them once.

Time O(m · n), for texts of m and n letters: constant work for each pair of positions.
Space O(m · n): the cache, beside a call stack up to m + n deep.
"""

from functools import cache


class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        @cache
        def shared(i: int, j: int) -> int:
            if i == len(text1) or j == len(text2):
                return 0
            if text1[i] == text2[j]:
                return 1 + shared(i + 1, j + 1)
            return max(shared(i + 1, j), shared(i, j + 1))

        return shared(0, 0)
