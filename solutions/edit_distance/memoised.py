"""Memoised recursion

Let edits(i, j) be the fewest edits from word1[i:] to word2[j:]. Keeping equal first
letters never hurts. Otherwise some edit must deal with the difference: remove word1's
letter, add word2's, or replace one with the other. Removing and then adding lands where
one replacement does, so calls repeat, and the cache solves each pair of positions once.

Time O(m · n), for words of m and n letters: constant work for each pair of positions.
Space O(m · n): the cache.
"""

from functools import cache


class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        @cache
        def edits(i: int, j: int) -> int:
            if i == len(word1) or j == len(word2):
                return len(word1) - i + len(word2) - j
            if word1[i] == word2[j]:
                return edits(i + 1, j + 1)
            remove, add = edits(i + 1, j), edits(i, j + 1)
            return 1 + min(remove, add, edits(i + 1, j + 1))

        return edits(0, 0)
