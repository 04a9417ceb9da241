"""Slide a window as long as the best run yet, and widen it when it can be.

A longer run needs more copies of one letter than any window has held so far.

Time O(n), space O(1).
"""

from collections import defaultdict


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        counts: defaultdict[str, int] = defaultdict(int)
        width = most_kept = 0
        for right, letter in enumerate(s):
            counts[letter] += 1
            most_kept = max(most_kept, counts[letter])
            if width < most_kept + k:
                width += 1
            else:
                counts[s[right - width]] -= 1
        return width
