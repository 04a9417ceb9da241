"""Dynamic programming with binary search

Throw away the fewest by keeping the most. Sort by end, and let most_kept[i] be the most
that can be kept among the first i intervals. That one number stands for all their
subsets.

Each new interval is skipped or kept. Skipping leaves the best as it was. Keeping adds 1
to the best among those that end by its start. They are the first fit_before intervals,
and a binary search in ends counts them. Take the better choice. Unlike a greedy rule,
this still works if the intervals have weights.

Time O(n log n), for n intervals: the sort, and one binary search for each.
Space O(n): the sorted copy, the ends and the table.
"""

from bisect import bisect_right


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        ends: list[int] = []
        most_kept = [0]
        for start, end in sorted(intervals, key=lambda each: each[1]):
            fit_before = bisect_right(ends, start)
            most_kept.append(max(most_kept[-1], most_kept[fit_before] + 1))
            ends.append(end)
        return len(intervals) - most_kept[-1]
