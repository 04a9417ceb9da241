"""Your answers match code that counts copies of a letter from outside the stretch.
Which letters do your counts describe after the start has moved on?
"""

from collections import Counter


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        counts: Counter[str] = Counter()
        longest = left = 0
        for right, letter in enumerate(s):
            counts[letter] += 1
            while right - left + 1 - max(counts.values()) > k:
                left += 1
            longest = max(longest, right - left + 1)
        return longest
