"""Whole length, less the inner calls

A call's own time is its whole length, less the whole lengths of the calls that it made
directly. Keep the open calls on a stack with their start times. When one ends, add its
length to its function, and take the same amount from its caller, which is now on top.

Time O(n + m), for n functions and m logs: each log is one push or pop.
Space O(n + m): the totals, and a stack of up to m / 2 calls.
"""


class Solution:
    def exclusiveTime(self, n: int, logs: list[str]) -> list[int]:
        totals = [0] * n
        calls = []
        for log in logs:
            function, kind, time = log.split(":")
            if kind == "start":
                calls.append((int(function), int(time)))
            else:
                ended, start = calls.pop()
                length = int(time) - start + 1
                totals[ended] += length
                if calls:
                    totals[calls[-1][0]] -= length
        return totals
