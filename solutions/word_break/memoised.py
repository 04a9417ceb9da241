"""Top down: look each short prefix up in a set, and try each suffix once.

Time O(n · k² + w · k), space O(n + w), for w words of up to k letters.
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
