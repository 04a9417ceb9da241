"""Sort and merge

Treat this as Merge Intervals. Add the new interval to the others and sort them all by
start. In that order, an interval can meet only the last stretch in joined, since the
earlier ones ended before that began. If it does, replace that stretch with one that
covers both. If not, add it as it is.

This is right for any list. It makes no use of the promise that the old intervals are
already in order and apart.

Time O(n log n), for n intervals: a general sort, though Python's is quicker on a list
so nearly in order.
Space O(n): the sorted copy.
"""


class Solution:
    def insert(self, intervals: list[list[int]], newInterval: list[int]) -> list[list[int]]:
        joined: list[list[int]] = []
        for start, end in sorted([*intervals, newInterval]):
            if joined and joined[-1][1] >= start:
                earlier_start, earlier_end = joined.pop()
                start, end = earlier_start, max(earlier_end, end)
            joined.append([start, end])
        return joined
