"""Your answers match code that never checks the day's last meeting.
How many pairs of neighbours are there, and how many do you look at?
"""


class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        day = sorted(intervals)
        return not any(day[i][0] < day[i - 1][1] for i in range(1, len(day) - 1))
