"""Your answers match code that goes by how often each letter occurs.
May you reorder the letters of "aabb"?
"""

from collections import Counter


class Solution:
    def validPalindrome(self, s: str) -> bool:
        return sum(count % 2 for count in Counter(s).values()) <= 2
