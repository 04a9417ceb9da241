"""Your answers match code that lets each day answer at most one earlier day. How many
waits can one hot day end?
"""


class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        waits = [0] * len(temperatures)
        waiting: list[int] = []
        for day, reading in enumerate(temperatures):
            if waiting and temperatures[waiting[-1]] < reading:
                earlier = waiting.pop()
                waits[earlier] = day - earlier
            waiting.append(day)
        return waits
