"""Your answers match code that puts a letter in the middle only if it occurs once.
How long a palindrome can "ZZZ" make?
"""

from collections import Counter


class Solution:
    def longestPalindrome(self, s: str) -> int:
        paired = sum(count // 2 * 2 for count in Counter(s).values())
        return paired + 1 if 1 in Counter(s).values() else paired
