"""Your answers match code that pairs a capital tile with a small one.
Does "Bb" read the same from both ends?
"""

from collections import Counter


class Solution:
    def longestPalindrome(self, s: str) -> int:
        paired = sum(count // 2 * 2 for count in Counter(s.lower()).values())
        return paired + 1 if paired < len(s) else paired
