"""A stack and a clock

Keep the open calls on a stack, so that the running one is on top with no search. Each
log closes a gap, and all of that gap goes to the call on top. An end at unit t happens
at the moment t + 1, and with that one shift, starts and ends are measured alike.

Time O(n + m), for n functions and m logs: each log is one push or pop.
Space O(n + m): the totals, and a stack of up to m / 2 calls.
"""


class Solution:
    def exclusiveTime(self, n: int, logs: list[str]) -> list[int]:
        totals = [0] * n
        calls: list[int] = []
        clock = 0
        for log in logs:
            function, kind, time = log.split(":")
            now = int(time) + (kind == "end")
            if calls:
                totals[calls[-1]] += now - clock
            clock = now
            if kind == "start":
                calls.append(int(function))
            else:
                calls.pop()
        return totals
