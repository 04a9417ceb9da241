"""Net the starts and ends at each time: the running total is the rooms in use.

Time O(n log n), space O(n).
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
