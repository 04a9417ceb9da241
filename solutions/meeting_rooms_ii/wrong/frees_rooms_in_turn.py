"""Your answers match code that only tries to reuse the room that was booked longest ago.
Is the meeting that began first always the first to finish?
"""

from collections import deque


class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        rooms: deque[int] = deque()
        for start, end in sorted(intervals):
            if rooms and rooms[0] <= start:
                rooms.popleft()
            rooms.append(end)
        return len(rooms)
