"""Count at every start

Meetings that are under way at the same moment each need a room. And the busiest
moment's number of rooms is enough, since a meeting that starts can take any room that
is free. So the answer is the most meetings under way at once.

That number rises only when a meeting starts, so only the starts need testing. For each,
in_use goes through all the meetings and counts those that have begun and not yet ended.

Time O(n²), for n meetings: each of n starts is tested against all n.
Space O(1): it keeps only counts.
"""


class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        def in_use(time: int) -> int:
            return sum(start <= time < end for start, end in intervals)

        return max(in_use(start) for start, _ in intervals)
