"""Count the letters of every stretch, the shortest stretches first.

Time O(n³ + m), space O(n), for m letters in t.
"""

from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        needed = Counter(t)
        for length in range(len(t), len(s) + 1):
            for start in range(len(s) - length + 1):
                stretch = s[start : start + length]
                if Counter(stretch) >= needed:
                    return stretch
        return ""
