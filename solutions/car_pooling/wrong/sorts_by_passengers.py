"""Your answers match code that takes the trips in order of their number of passengers.
Which item of a trip does a plain sort look at first?
"""

from heapq import heappop, heappush


class Solution:
    def carPooling(self, trips: list[list[int]], capacity: int) -> bool:
        aboard: list[tuple[int, int]] = []
        load = 0
        for people, start, end in sorted(trips):
            while aboard and aboard[0][0] <= start:
                load -= heappop(aboard)[1]
            heappush(aboard, (end, people))
            load += people
            if load > capacity:
                return False
        return True
