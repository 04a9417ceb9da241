"""In a cooling spell, every day scans nearly all the later ones."""


class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        waits = [0] * len(temperatures)
        for day, reading in enumerate(temperatures):
            for later in range(day + 1, len(temperatures)):
                if temperatures[later] > reading:
                    waits[day] = later - day
                    break
        return waits
