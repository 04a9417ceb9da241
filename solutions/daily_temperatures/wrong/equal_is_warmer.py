"""Your answers match code that lets an equally warm day end the wait. What should the
first day of [45, 45, 46] get?
"""


class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        waits = [0] * len(temperatures)
        waiting: list[int] = []
        for day, reading in enumerate(temperatures):
            while waiting and temperatures[waiting[-1]] <= reading:
                earlier = waiting.pop()
                waits[earlier] = day - earlier
            waiting.append(day)
        return waits
