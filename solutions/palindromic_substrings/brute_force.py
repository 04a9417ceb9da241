"""Every substring: walk inwards from its two ends.

Time O(n³), space O(1).
"""

from itertools import combinations_with_replacement


class Solution:
    def countSubstrings(self, s: str) -> int:
        def mirrored(left: int, right: int) -> bool:
            while left < right and s[left] == s[right]:
                left += 1
                right -= 1
            return left >= right

        spans = combinations_with_replacement(range(len(s)), 2)
        return sum(mirrored(left, right) for left, right in spans)
