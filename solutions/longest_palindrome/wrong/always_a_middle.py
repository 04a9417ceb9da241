"""Your answers match code that always adds a middle tile.
In "abab", where would that tile come from?
"""

from collections import Counter


class Solution:
    def longestPalindrome(self, s: str) -> int:
        paired = sum(count // 2 * 2 for count in Counter(s).values())
        return paired + 1
