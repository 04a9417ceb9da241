"""For each letter, join as many of its copies as k changes can bridge.

Any changes left over lengthen the run at its ends, as far as s has room.

Time O(n), space O(n).
"""

from collections import defaultdict, deque


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        positions: defaultdict[str, deque[int]] = defaultdict(deque)
        most_joined = 0
        for index, letter in enumerate(s):
            joined = positions[letter]
            joined.append(index)
            while index - joined[0] + 1 - len(joined) > k:
                joined.popleft()
            most_joined = max(most_joined, len(joined))
        return min(most_joined + k, len(s))
