"""Sweep line

It does not matter which group leaves, only how many people do. So split each trip into
two events: a rise at its start and a fall at its end. Sort the events by place, and
keep a running sum. At one place the falls sort first, as they are negative, so people
get out before others get in.

Time O(n log n), for n trips: it sorts 2n events.
Space O(n): for the events.
"""

from itertools import accumulate


class Solution:
    def carPooling(self, trips: list[list[int]], capacity: int) -> bool:
        events = []
        for people, start, end in trips:
            events += [(start, people), (end, -people)]
        loads = accumulate(change for _, change in sorted(events))
        return max(loads) <= capacity
