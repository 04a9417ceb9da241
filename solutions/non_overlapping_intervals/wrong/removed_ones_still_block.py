"""Your answers match code that counts the overlaps between neighbours in sorted order.
Does an overlap still matter once one of the two has been thrown away?
"""


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        intervals.sort()
        return sum(intervals[i][0] < intervals[i - 1][1] for i in range(1, len(intervals)))
