"""Moves each end only forwards, but counts the whole window afresh at every step."""

from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        needed = Counter(t)
        best = ""
        left = 0
        for end in range(len(t), len(s) + 1):
            while Counter(s[left:end]) >= needed:
                if not best or end - left < len(best):
                    best = s[left:end]
                left += 1
        return best
