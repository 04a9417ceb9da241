"""Sweep with a min-heap

Go through the jobs by their starts. The heap holds, for each job begun, its end and the
pay of the best schedule that finishes with it. Before a job starts, pop every schedule
that has ended by then, and keep the best pay in banked. Starts only grow, so banked is
open to this job and to all later ones, and no search is needed.

Time O(n log n), for n jobs: a sort, and one push and at most one pop for each.
Space O(n): the sorted jobs and the heap.
"""

from heapq import heappop, heappush


class Solution:
    def jobScheduling(self, startTime: list[int], endTime: list[int], profit: list[int]) -> int:
        running: list[tuple[int, int]] = []
        banked = 0
        for start, end, pay in sorted(zip(startTime, endTime, profit)):
            while running and running[0][0] <= start:
                banked = max(banked, heappop(running)[1])
            heappush(running, (end, banked + pay))
        return max(total for _, total in running)
