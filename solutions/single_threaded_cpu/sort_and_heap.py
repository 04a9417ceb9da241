"""Sort by arrival, heap by duration

All arrivals are known at the start, so one sort puts them in order. coming holds the
indices, with the next arrival last, where it is cheap to pop. Before each choice, move
every task that has arrived into a heap of (duration, index), whose top is just what the
processor picks. If nothing waits, the clock jumps to the next arrival, unless it is
already past it.

    tasks [3, 6], [2, 4], [5, 1]
    time   waiting, as (duration, index)   runs
    2      (4, 1)                          1
    6      (1, 2) (6, 0)                   2
    7      (6, 0)                          0

Time O(n log n), for n tasks: a sort, and a push and a pop for each.
Space O(n): for the sorted indices and the heap.
"""

from heapq import heappop, heappush


class Solution:
    def getOrder(self, tasks: list[list[int]]) -> list[int]:
        coming = sorted(range(len(tasks)), key=lambda i: -tasks[i][0])
        waiting: list[tuple[int, int]] = []
        order = []
        time = 0
        while coming or waiting:
            if not waiting:
                time = max(time, tasks[coming[-1]][0])
            while coming and tasks[coming[-1]][0] <= time:
                index = coming.pop()
                heappush(waiting, (tasks[index][1], index))
            duration, index = heappop(waiting)
            order.append(index)
            time += duration
        return order
