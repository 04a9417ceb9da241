"""Your answers match code that allows one change more than k.
How many letters are in the stretch at the moment when you work out its cost?
"""

from collections import Counter


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        counts: Counter[str] = Counter()
        longest = left = 0
        for right, letter in enumerate(s):
            counts[letter] += 1
            while right - left - max(counts.values()) > k:
                counts[s[left]] -= 1
                left += 1
            longest = max(longest, right - left + 1)
        return longest
