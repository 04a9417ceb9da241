"""A window costs its length less its commonest letter. Trim it to afford it.

Time O(n), space O(1), as there are only 26 counts.
"""

from collections import defaultdict


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        counts: defaultdict[str, int] = defaultdict(int)
        longest = left = 0
        for right, letter in enumerate(s):
            counts[letter] += 1
            while right - left + 1 - max(counts.values()) > k:
                counts[s[left]] -= 1
                left += 1
            longest = max(longest, right - left + 1)
        return longest
