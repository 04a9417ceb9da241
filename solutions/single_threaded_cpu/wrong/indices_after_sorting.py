"""Your answers match code that reports the places of the tasks in a sorted list.
What becomes of a task's index when you sort?
"""

from heapq import heappop, heappush


class Solution:
    def getOrder(self, tasks: list[list[int]]) -> list[int]:
        tasks.sort()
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
