"""Linear scan

The list is already in order, so there is no need to sort. Each old interval ends before
the new one starts, starts after it ends, or meets it. The first two kinds do not
change, and go into before and after, still in order. The third kind is absorbed: low
and high, the ends of the new interval, widen to cover it.

Widening cannot reach an interval that was already put aside, because the old intervals
do not meet each other. So the answer is before, then [low, high], then after.

    old      [0,2]   [4,7]  [9,10]  [13,15]   [18,20]
    new                [6 ---------- 13]
    result   [0,2]   [4 ---------------- 15]  [18,20]

Time O(n), for n intervals: one pass, with constant work for each.
Space O(n): before and after, which become the answer.
"""


class Solution:
    def insert(self, intervals: list[list[int]], newInterval: list[int]) -> list[list[int]]:
        low, high = newInterval
        before, after = [], []
        for start, end in intervals:
            if end < low:
                before.append([start, end])
            elif start > high:
                after.append([start, end])
            else:
                low, high = min(low, start), max(high, end)
        return [*before, [low, high], *after]
