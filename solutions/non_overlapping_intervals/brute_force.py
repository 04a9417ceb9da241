"""Every subset

Throwing away the fewest intervals is the same as keeping the most. So try every way to
keep all of them, then every way to keep one fewer, and so on. The first choice with no
overlap is the largest, and the rest are thrown away.

The intervals are sorted, and combinations keeps that order. So a choice has no overlap
if each interval ends no later than the next one starts.

Time O(n · 2ⁿ), for n intervals: there are 2ⁿ subsets, and each takes O(n) to check.
Space O(n): the sorted copy and one subset at a time.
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
