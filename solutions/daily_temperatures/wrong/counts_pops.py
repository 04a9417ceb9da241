"""Your answers match code that measures a wait by counting the days that are still
waiting. What about the days in between that were answered earlier?
"""


class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        waits = [0] * len(temperatures)
        waiting: list[int] = []
        for day, reading in enumerate(temperatures):
            popped = 0
            while waiting and temperatures[waiting[-1]] < reading:
                earlier = waiting.pop()
                popped += 1
                waits[earlier] = popped
            waiting.append(day)
        return waits
