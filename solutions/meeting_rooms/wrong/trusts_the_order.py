"""Your answers match code that attends the meetings in the order of the list.
Is that the order in which they take place?
"""


class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        free_at = 0
        for start, end in intervals:
            if start < free_at:
                return False
            free_at = end
        return True
