"""Memoised recursion

Let splits(start) say whether s can be cut into words from start onwards. It can if
some first piece is a word, and the rest splits too. Pieces are looked up in a set,
and none need be longer than the longest word, so a long list of words is not searched
at each position. Many ways of cutting lead to the same start. The cache matters most
for the failures, which backtracking would explore again each time.

Time O(n · k² + w · k), for n letters and w words of up to k letters: after the set is
built, each start copies and hashes k pieces.
Space O(n + w): the cache, the call stack and the set.
"""

from functools import cache


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        words = set(wordDict)
        longest = max(map(len, words))

        @cache
        def splits(start: int) -> bool:
            if start == len(s):
                return True
            ends = range(start + 1, min(start + longest, len(s)) + 1)
            return any(s[start:end] in words and splits(end) for end in ends)

        return splits(0)
