"""Every pair of meetings

Two meetings are clear of each other when one is over by the time the other starts. So
they clash exactly when each starts before the other ends. That one test covers a
partial overlap, one meeting inside another, and two with the same times.

Test every meeting against all those before it in the list. If no pair clashes, you can
attend them all.

Time O(n²), for n meetings: there are about n²/2 pairs.
Space O(1): it keeps two indices.
"""


class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        for i, (start, end) in enumerate(intervals):
            for j in range(i):
                if start < intervals[j][1] and intervals[j][0] < end:
                    return False
        return True
