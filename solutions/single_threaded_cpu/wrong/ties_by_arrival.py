"""Your answers match code that lets the earlier arrival win between equally short tasks.
How does the processor break a tie?
"""


class Solution:
    def getOrder(self, tasks: list[list[int]]) -> list[int]:
        left = set(range(len(tasks)))
        order = []
        time = 0
        while left:
            time = max(time, min(tasks[i][0] for i in left))
            duration, _, index = min(
                (tasks[i][1], tasks[i][0], i) for i in left if tasks[i][0] <= time
            )
            left.remove(index)
            order.append(index)
            time += duration
        return order
