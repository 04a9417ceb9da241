"""Grow a window until it owes t nothing, then trim it until it owes again.

A letter that is owed a negative number of times has copies to spare.

Time O(n + m), space O(a), for m letters in t and an alphabet of size a.
"""

from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        owed, missing = Counter(t), len(t)
        best_start, best_length = 0, 0
        left = 0
        for right, letter in enumerate(s):
            if owed[letter] > 0:
                missing -= 1
            owed[letter] -= 1
            while missing == 0:
                length = right - left + 1
                if not best_length or length < best_length:
                    best_start, best_length = left, length
                owed[s[left]] += 1
                if owed[s[left]] > 0:
                    missing += 1
                left += 1
        return s[best_start : best_start + best_length]
