"""Your answers match code that sees no clash between meetings that start together.
Which of the two would you walk into?
"""


class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        intervals.sort()
        for i in range(len(intervals) - 1):
            if intervals[i][0] < intervals[i + 1][0] < intervals[i][1]:
                return False
        return True
