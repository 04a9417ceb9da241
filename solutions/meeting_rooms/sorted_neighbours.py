"""Sort by start

Most pairs of meetings are far apart and need no test. Sort the meetings by start. If
one runs past the start of any later meeting, it also runs past the start of the very
next, which is no later. So if there is a clash anywhere, there is one between
neighbours.

That leaves n - 1 tests: each meeting must end no later than the next one starts.
pairwise gives those neighbours, and none at all when there are fewer than two meetings.

Time O(n log n), for n meetings: the sort, and then one pass.
Space O(n): the sorted copy.
"""

from itertools import pairwise


class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        neighbours = pairwise(sorted(intervals))
        return all(end <= start for (_, end), (start, _) in neighbours)
