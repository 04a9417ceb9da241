"""Scan for each choice

Follow the statement. Keep the indices of the tasks that have not run. If all of them
arrive later, move the clock to the first arrival. Then look through them for the
shortest that has arrived, with the index to break ties. Each choice reads every
remaining task, though little has changed since the last.

Time O(n²), for n tasks: each of n choices scans the rest.
Space O(n): for the remaining indices and the result.
"""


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
