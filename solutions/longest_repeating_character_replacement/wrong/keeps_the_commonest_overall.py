"""Your answers match code that only builds runs of the commonest letter in all of s.
What if its copies lie far apart, and those of a rarer letter lie close?
"""

from collections import Counter


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        kept = Counter(s).most_common(1)[0][0]
        longest = left = changes = 0
        for right, letter in enumerate(s):
            changes += letter != kept
            while changes > k:
                changes -= s[left] != kept
                left += 1
            longest = max(longest, right - left + 1)
        return longest
