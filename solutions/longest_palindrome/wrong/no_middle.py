"""Your answers match code that builds only palindromes of even length.
Does every tile need a partner?
"""

from collections import Counter


class Solution:
    def longestPalindrome(self, s: str) -> int:
        paired = sum(count // 2 * 2 for count in Counter(s).values())
        return paired
