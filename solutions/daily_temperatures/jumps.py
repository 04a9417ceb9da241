"""Jump along the answers

Go backwards, so that every later day already has its answer. Try tomorrow first. If it
is not warmer than today, then nor is any day before its own warmer day, so jump
straight there. A day at least as warm as the hottest one after it has no answer, and
any other day is sure to land on one. The answers do the job of the stack.

Time O(n), for n days: a day that is jumped from is hidden behind today, and is never
tried again.
Space O(1): the output is not counted.
"""


class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        waits = [0] * len(temperatures)
        hottest = 0
        for day in reversed(range(len(temperatures))):
            reading = temperatures[day]
            if reading >= hottest:
                hottest = reading
                continue
            later = day + 1
            while temperatures[later] <= reading:
                later += waits[later]
            waits[day] = later - day
        return waits
