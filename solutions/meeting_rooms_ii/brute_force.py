"""The busiest time is some meeting's start, so count who is meeting at each.

Time O(n²), space O(1).
"""


class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        def in_use(time: int) -> int:
            return sum(start <= time < end for start, end in intervals)

        return max(in_use(start) for start, _ in intervals)
