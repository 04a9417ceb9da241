"""Sort by start: if any two meetings clash, then two neighbours do.

Time O(n log n), space O(n).
"""

from itertools import pairwise


class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        neighbours = pairwise(sorted(intervals))
        return all(end <= start for (_, end), (start, _) in neighbours)
