"""Next day for each temperature

There are many days but only 71 possible readings, so search the readings instead. Go
backwards, and keep in next_day the earliest day seen so far with each reading. All
those days lie after today. The first warmer day is then the earliest of the entries
above today's reading.

Time O(n · r), for n days and r possible readings: each day looks at up to r entries.
Space O(r): for next_day, and the output is not counted.
"""


class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        never = len(temperatures)
        waits = [0] * len(temperatures)
        next_day = [never] * 102  # so that 100 has an entry above it
        for day in reversed(range(len(temperatures))):
            reading = temperatures[day]
            warmer = min(next_day[reading + 1 :])
            if warmer != never:
                waits[day] = warmer - day
            next_day[reading] = day
        return waits
