"""Your answers match code that spends all k changes, even with no letters left to change.
How long can a run in s be?
"""

from collections import Counter


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        counts: Counter[str] = Counter()
        kept = left = 0
        for right, letter in enumerate(s):
            counts[letter] += 1
            kept = max(kept, counts[letter])
            if right - left + 1 - kept > k:
                counts[s[left]] -= 1
                left += 1
        return kept + k
