"""Try every choice of intervals to keep, the largest choices first.

Time O(n · 2ⁿ), space O(n).
"""

from itertools import combinations, pairwise


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        return next(
            len(intervals) - count
            for count in range(len(intervals), 0, -1)
            for kept in combinations(sorted(intervals), count)
            if all(left[1] <= right[0] for left, right in pairwise(kept))
        )
