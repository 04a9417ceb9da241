"""Your answers match code that reports the index of the warmer day. Is that the same as
how long the wait is?
"""


class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        waits = [0] * len(temperatures)
        waiting: list[int] = []
        for day, reading in enumerate(temperatures):
            while waiting and temperatures[waiting[-1]] < reading:
                earlier = waiting.pop()
                waits[earlier] = day
            waiting.append(day)
        return waits
