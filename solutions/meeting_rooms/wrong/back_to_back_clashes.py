"""Your answers match code that sees a clash when a meeting starts just as another ends.
For how long would you have to be in both?
"""


class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        intervals.sort()
        return all(intervals[i - 1][1] < intervals[i][0] for i in range(1, len(intervals)))
