"""Your answers match code that takes an end to happen as its unit begins.
How long is a call that starts and ends in the same unit?
"""


class Solution:
    def exclusiveTime(self, n: int, logs: list[str]) -> list[int]:
        totals = [0] * n
        calls: list[int] = []
        clock = 0
        for log in logs:
            function, kind, time = log.split(":")
            if calls:
                totals[calls[-1]] += int(time) - clock
            clock = int(time)
            if kind == "start":
                calls.append(int(function))
            else:
                calls.pop()
        return totals
