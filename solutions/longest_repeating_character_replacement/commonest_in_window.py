"""Sliding window with counts

To make a stretch all one letter, keep its commonest letter and overwrite the rest. So
it costs its length less that letter's count. Keep counts for the window from left to
right, and update them as its ends move, rather than counting each stretch afresh.

Take in one letter, then move left on until the cost is at most k. Lengthening a
stretch never makes it cheaper, so a dropped start is never needed again. The window
is thus the longest affordable stretch that ends at right.

    k = 1    R[E F E]R E E     3 letters - 2 Es = 1: affordable
             R[E F E R]E E     4 letters - 2 Es = 2: move left on
             R E F[E R E E]    4 letters - 3 Es = 1: the longest

Time O(n), for n letters: each end moves at most n times, and each move looks at up to
26 counts.
Space O(1): there are at most 26 counts.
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
