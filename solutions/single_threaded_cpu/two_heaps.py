"""Two heaps

Each scan of the brute force looks for a minimum, so give each a heap. coming holds the
tasks that have not arrived, with the earliest on top. waiting holds those that have, by
duration and then index. Tasks cross over as the clock passes them. This form also works
if new tasks are announced while the processor runs.

Time O(n log n), for n tasks: each passes through both heaps once.
Space O(n): for the heaps.
"""

from heapq import heapify, heappop, heappush


class Solution:
    def getOrder(self, tasks: list[list[int]]) -> list[int]:
        coming = [(arrival, i) for i, (arrival, _) in enumerate(tasks)]
        heapify(coming)
        waiting: list[tuple[int, int]] = []
        order = []
        time = 0
        while coming or waiting:
            if not waiting:
                time = max(time, coming[0][0])
            while coming and coming[0][0] <= time:
                _, index = heappop(coming)
                heappush(waiting, (tasks[index][1], index))
            duration, index = heappop(waiting)
            order.append(index)
            time += duration
        return order
