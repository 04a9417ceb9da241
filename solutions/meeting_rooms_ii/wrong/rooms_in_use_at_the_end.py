"""Your answers match code that counts the rooms in use when the last meeting starts.
Is that always the busiest time of the day?
"""

import heapq


class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        ends: list[int] = []
        for start, end in sorted(intervals):
            while ends and ends[0] <= start:
                heapq.heappop(ends)
            heapq.heappush(ends, end)
        return len(ends)
