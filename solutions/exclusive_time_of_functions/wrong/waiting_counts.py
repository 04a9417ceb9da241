"""Your answers match code that gives each call all the time from its start to its end.
Is a function running while a call that it made is?
"""


class Solution:
    def exclusiveTime(self, n: int, logs: list[str]) -> list[int]:
        totals = [0] * n
        starts = []
        for log in logs:
            function, kind, time = log.split(":")
            if kind == "start":
                starts.append(int(time))
            else:
                totals[int(function)] += int(time) - starts.pop() + 1
        return totals
