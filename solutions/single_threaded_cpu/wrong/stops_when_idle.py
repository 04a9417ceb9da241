"""Your answers match code that stops as soon as no task is waiting.
Can more tasks still be on their way?
"""

from heapq import heappop, heappush


class Solution:
    def getOrder(self, tasks: list[list[int]]) -> list[int]:
        coming = sorted(range(len(tasks)), key=lambda i: -tasks[i][0])
        waiting: list[tuple[int, int]] = []
        order = []
        time = tasks[coming[-1]][0]
        while coming or waiting:
            while coming and tasks[coming[-1]][0] <= time:
                index = coming.pop()
                heappush(waiting, (tasks[index][1], index))
            if not waiting:
                break
            duration, index = heappop(waiting)
            order.append(index)
            time += duration
        return order
