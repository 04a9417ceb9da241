"""Two pointers on starts and ends

A new meeting needs some room to be free, and it does not matter which meeting freed it.
So sort the starts and the ends as separate lists, and walk through the starts. reused
counts the ends whose rooms have been handed on, so ends[reused] is the earliest end not
yet used.

If that end is no later than the start, the meeting takes over that room. If it is
later, every room is busy, and one more is needed. Each meeting either reuses a room or
opens one, so the answer is the number of meetings less reused.

Time O(n log n), for n meetings: two sorts, and then one pass.
Space O(n): the two sorted lists.
"""


class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        starts = sorted(start for start, _ in intervals)
        ends = sorted(end for _, end in intervals)
        reused = 0
        for start in starts:
            if ends[reused] <= start:
                reused += 1
        return len(intervals) - reused
