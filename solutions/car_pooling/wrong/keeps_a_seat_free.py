"""Your answers match code that refuses a car that is exactly full.
May the last seat be used?
"""

from heapq import heappop, heappush


class Solution:
    def carPooling(self, trips: list[list[int]], capacity: int) -> bool:
        aboard: list[tuple[int, int]] = []
        load = 0
        for people, start, end in sorted(trips, key=lambda trip: trip[1]):
            while aboard and aboard[0][0] <= start:
                load -= heappop(aboard)[1]
            heappush(aboard, (end, people))
            load += people
            if load >= capacity:
                return False
        return True
