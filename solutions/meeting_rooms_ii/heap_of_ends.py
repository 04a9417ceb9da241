"""In order of start, each meeting takes the room that frees first, or a new one.

Time O(n log n), space O(n).
"""

import heapq


class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        free_at: list[int] = []
        for start, end in sorted(intervals):
            if free_at and free_at[0] <= start:
                heapq.heappop(free_at)
            heapq.heappush(free_at, end)
        return len(free_at)
