"""Sorting starts and ends apart

You can attend everything if two meetings are never under way at once. That depends only
on how many have started and how many have ended, and not on which end belongs to which
start. So sort the starts and the ends as separate lists.

By the second start, one meeting must have ended. By the third, two must have, and so
on. In other words, each item of ends must be no later than the item one place further
on in starts. The same counting extends to any number of rooms.

Time O(n log n), for n meetings: two sorts, and then one pass.
Space O(n): the two sorted lists.
"""


class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        starts = sorted(start for start, _ in intervals)
        ends = sorted(end for _, end in intervals)
        return all(end <= start for end, start in zip(ends, starts[1:]))
