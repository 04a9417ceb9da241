"""Min-heap of end times

Give out rooms as the day goes, taking the meetings in order of start. free_at has one
entry for each room opened so far: the time when its latest meeting ends. There is no
need to look at every room, only at the one that comes free first, and a min-heap keeps
that at free_at[0].

If it is free by the start, reuse it: pop the old end and push the new one. If not,
every room is busy at this moment, so one more cannot be avoided. The heap grows only
then, so its final size is the fewest rooms.

    meeting   [8,11]   [9,13]   [10,15]    [14,16]
    free_at   11       11 13    11 13 15   13 15 16

Time O(n log n), for n meetings: the sort, and at most one pop and one push for each.
Space O(n): the sorted copy, and a heap of up to n rooms.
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
