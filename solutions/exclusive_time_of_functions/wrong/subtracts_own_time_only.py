"""Your answers match code that takes from a caller only the inner call's own time.
For how long does the caller wait if that call makes calls too?
"""


class Solution:
    def exclusiveTime(self, n: int, logs: list[str]) -> list[int]:
        totals = [0] * n
        calls = []
        for log in logs:
            function, kind, time = log.split(":")
            if kind == "start":
                calls.append([int(time), 0])
            else:
                start, waited = calls.pop()
                own = int(time) - start + 1 - waited
                totals[int(function)] += own
                if calls:
                    calls[-1][1] += own
        return totals
