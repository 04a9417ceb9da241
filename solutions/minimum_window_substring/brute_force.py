"""Every substring, shortest first

A stretch covers t if it has each letter at least as often as t has, which is what >=
tests for two Counters. Try every stretch, in order of length, starting from the
length of t, as nothing shorter can cover it. The first cover found is then the
shortest. The waste is that each stretch is counted from scratch, though it differs
from the one before by only two letters.

Time O(n³ + m), for n letters in s and m in t: up to n²/2 stretches are each counted.
Space O(n): each stretch is copied.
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
