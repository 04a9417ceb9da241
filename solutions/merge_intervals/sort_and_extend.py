"""Sort by start

In a jumbled list, an interval could meet any other. Sorted by start, it can meet only
the last stretch in merged: each earlier stretch ended before that one began, and so
before this interval begins.

If the interval starts at or before the end of the last stretch, extend that stretch.
Take the larger of the two ends, since the interval may lie wholly inside. Otherwise
there is a gap that no later interval can fill, so the last stretch is finished and a
new one opens.

    interval   merged
    [1,6]      [1,6]
    [2,3]      [1,6]           inside: the end stays at 6
    [6,8]      [1,8]           touches: the end grows
    [9,11]     [1,8] [9,11]    a gap: a new stretch

Time O(n log n), for n intervals: the sort, and then one pass.
Space O(n): the sorted copy.
"""


class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        merged: list[list[int]] = []
        for start, end in sorted(intervals):
            if merged and start <= merged[-1][1]:
                merged[-1][1] = max(merged[-1][1], end)
            else:
                merged.append([start, end])
        return merged
