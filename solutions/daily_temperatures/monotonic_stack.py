"""Monotonic stack

Let the days without an answer wait on a stack. Today answers every waiting day that is
colder, and then waits itself. So no day ever sits on a colder one, and the days that
today beats are all on top. Stop at the first that it does not beat: those below are at
least as warm.

    today    waiting afterwards
     58      58
     52      58 52
     47      58 52 47
     55      58 55        answers 47 and 52
     61      61           answers 55 and 58

Time O(n), for n days: each is pushed once and popped at most once.
Space O(n): in a cooling spell, every day waits.
"""


class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        waits = [0] * len(temperatures)
        waiting: list[int] = []  # days, with the coldest on top
        for day, reading in enumerate(temperatures):
            while waiting and temperatures[waiting[-1]] < reading:
                earlier = waiting.pop()
                waits[earlier] = day - earlier
            waiting.append(day)
        return waits
