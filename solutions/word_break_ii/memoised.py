"""Backtracking with a cache

Let sentences(start) list the sentences for s[start:]. If all of that is a word, it is
one of them. The others are a shorter word that begins at start, followed by any
sentence for what is left. The answer is sentences(0).

Many ways to cut the front of s lead to the same start, and the result depends on start
alone. So @cache keeps it. A dead end is then an empty list, found once, and every
string that is built ends up in an answer.

Time O(n³ + n² · r + w), for n letters, r sentences and w words: n² slices, and up to r
strings at each position. r can reach 2ⁿ⁻¹.
Space O(n² · r + w): the cache and the set.
"""

from functools import cache


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> list[str]:
        words = set(wordDict)

        @cache
        def sentences(start: int) -> list[str]:
            found = [s[start:]] if s[start:] in words else []
            for end in range(start + 1, len(s)):
                if (word := s[start:end]) in words:
                    found += [f"{word} {rest}" for rest in sentences(end)]
            return found

        return sentences(0)
