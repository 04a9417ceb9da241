"""Your answers match code that sets the clock to the next arrival whenever its heap is
empty.
What if that task arrived while the last one was still running?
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
                time = tasks[coming[-1]][0]
            while coming and tasks[coming[-1]][0] <= time:
                index = coming.pop()
                heappush(waiting, (tasks[index][1], index))
            duration, index = heappop(waiting)
            order.append(index)
            time += duration
        return order
