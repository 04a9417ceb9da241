"""It goes through all the meetings at each of up to a million moments."""


class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        most = 0
        for moment in range(min(intervals)[0], max(intervals)[0] + 1):
            in_use = 0
            for start, end in intervals:
                if start <= moment < end:
                    in_use += 1
            most = max(most, in_use)
        return most
