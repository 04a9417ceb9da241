"""Sort starts and ends apart: k meetings must be over when one more begins.

Time O(n log n), space O(n).
"""


class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        starts = sorted(start for start, _ in intervals)
        ends = sorted(end for _, end in intervals)
        return all(end <= start for end, start in zip(ends, starts[1:]))
