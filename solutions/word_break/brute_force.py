"""Backtracking

The first piece must be a word that s starts with. Try each such word, and cut the
rest in the same way. Reaching the end of s means success. If a word leads nowhere, go
back and try the next, since neither the longest nor the shortest is always right.
Nothing is remembered, so one dead end is explored again for every way of cutting the
letters before it.

Time O(2ⁿ · w · k), for n letters and w words of up to k letters: each set of cuts can
try every word.
Space O(n): the call stack holds one call for each piece.
"""


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        def splits(start: int) -> bool:
            if start == len(s):
                return True
            for word in wordDict:
                end = start + len(word)
                if s[start:end] == word and splits(end):
                    return True
            return False

        return splits(0)
