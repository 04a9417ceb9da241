"""Try every stretch with each of its letters as the one to keep.

Time O(n³), space O(n).
"""


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        longest = 0
        for start in range(len(s)):
            for end in range(start + 1, len(s) + 1):
                stretch = s[start:end]
                kept = max(stretch.count(letter) for letter in set(stretch))
                if len(stretch) - kept <= k:
                    longest = max(longest, len(stretch))
        return longest
