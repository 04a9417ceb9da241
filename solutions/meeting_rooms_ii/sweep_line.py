"""Sweep line

The rooms needed are the most meetings under way at once. There is no need to count them
afresh at each time, because the count changes only when a meeting starts or ends. So
record in change a +1 at each start and a -1 at each end.

Go through those times in order with a running total. It is always the number of rooms
in use, and its peak is the answer. An end and a start at the same time cancel out,
which is a room changing hands.

    meetings   [8,11]  [9,13]  [10,15]  [14,16]
    time        8   9  10  11  13  14  15  16
    change     +1  +1  +1  -1  -1  +1  -1  -1
    in use      1   2   3   2   1   2   1   0

Time O(n log n), for n meetings: it sorts up to 2n times.
Space O(n): an entry for each different time.
"""

from collections import Counter
from itertools import accumulate


class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        change: Counter[int] = Counter()
        for start, end in intervals:
            change[start] += 1
            change[end] -= 1
        return max(accumulate(change[time] for time in sorted(change)))
