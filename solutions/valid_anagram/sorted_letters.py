"""Sorting puts the letters of both words in the same order.

Time O(n log n), space O(n).
"""


class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        return sorted(s) == sorted(t)
