"""It books every moment of every meeting before it looks for a double booking."""


class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        if not intervals:
            return True
        opens = min(start for start, _ in intervals)
        booked = [0] * (max(end for _, end in intervals) - opens)
        for start, end in intervals:
            for moment in range(start - opens, end - opens):
                booked[moment] += 1
        return max(booked) == 1
