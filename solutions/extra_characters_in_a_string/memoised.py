"""Memoised recursion

Let fewest(start) be the fewest uncovered letters from index start onwards. Either skip
that letter, or cover a stretch from it that is a word. The result does not depend on
the choices made before start, so a cache lets each start be solved only once.

Time O(n³ + w), for n letters in s and w in all the words: about n² slices are cut and
hashed.
Space O(n + w): the cache, the calls and the set of words.
"""

from functools import cache


class Solution:
    def minExtraChar(self, s: str, dictionary: list[str]) -> int:
        words = set(dictionary)

        @cache
        def fewest(start: int) -> int:
            if start == len(s):
                return 0
            best = 1 + fewest(start + 1)
            for end in range(start + 1, len(s) + 1):
                if s[start:end] in words:
                    best = min(best, fewest(end))
            return best

        return fewest(0)
