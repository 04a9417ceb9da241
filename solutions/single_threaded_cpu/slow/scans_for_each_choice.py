"""Every choice reads all the tasks that have not yet run."""


class Solution:
    def getOrder(self, tasks: list[list[int]]) -> list[int]:
        left = set(range(len(tasks)))
        order = []
        time = 0
        while left:
            time = max(time, min(tasks[i][0] for i in left))
            arrived = [i for i in left if tasks[i][0] <= time]
            duration, index = min((tasks[i][1], i) for i in arrived)
            left.remove(index)
            order.append(index)
            time += duration
        return order
