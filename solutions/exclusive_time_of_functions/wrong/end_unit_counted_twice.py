"""Your answers match code that gives the last unit of a call to its caller as well.
In which unit does the caller resume?
"""


class Solution:
    def exclusiveTime(self, n: int, logs: list[str]) -> list[int]:
        totals = [0] * n
        calls: list[int] = []
        clock = 0
        for log in logs:
            function, kind, time = log.split(":")
            if kind == "start":
                if calls:
                    totals[calls[-1]] += int(time) - clock
                calls.append(int(function))
            else:
                totals[calls.pop()] += int(time) - clock + 1
            clock = int(time)
        return totals
