"""Min-heap of drop-offs

Drive along the road, taking the trips in order of start, and keep a running load in
place of counting afresh. The groups in the car sit in a heap, with the nearest end on
top. Before each pickup, pop all those whose end has been reached. The load is then
exact at every pickup, and only a pickup can overfill the car.

    trip         leave first   aboard, as (end, people)   load
    [3, 0, 5]                  (5, 3)                     3
    [1, 2, 7]                  (5, 3) (7, 1)              4
    [2, 5, 9]    (5, 3)        (7, 1) (9, 2)              3

Time O(n log n), for n trips: a sort, and a push and a pop for each.
Space O(n): for the sorted trips and the heap.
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
            if load > capacity:
                return False
        return True
