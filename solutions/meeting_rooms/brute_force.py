"""Every pair: two meetings clash if each starts before the other ends.

Time O(n²), space O(1).
"""


class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        for i, (start, end) in enumerate(intervals):
            for j in range(i):
                if start < intervals[j][1] and intervals[j][0] < end:
                    return False
        return True
