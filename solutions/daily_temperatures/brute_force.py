"""Scan ahead from each day

For each day, look at the later days in order, and stop at the first that is warmer. If
there is none, the answer stays 0. This follows the statement exactly, but a scan learns
nothing from the one before it, so a long cool stretch is walked again by every day in
it.

Time O(n²), for n days: each may scan all the later ones.
Space O(1): the output is not counted.
"""


class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        waits = [0] * len(temperatures)
        for day, reading in enumerate(temperatures):
            for later in range(day + 1, len(temperatures)):
                if temperatures[later] > reading:
                    waits[day] = later - day
                    break
        return waits
