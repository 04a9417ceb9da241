"""Search back for the running call

One call runs through all of the gap between two logs: the latest that has started and
not ended. To find it, walk backwards from the gap, and skip one start for each end
that you pass. An end at unit t happens at the moment t + 1.

Time O(n + m²), for n functions and m logs: each gap may search all earlier logs.
Space O(n + m): the totals and the parsed logs.
"""


class Solution:
    def exclusiveTime(self, n: int, logs: list[str]) -> list[int]:
        events = []
        for log in logs:
            function, kind, time = log.split(":")
            events.append((int(function), kind, int(time) + (kind == "end")))
        totals = [0] * n
        for index in range(1, len(events)):
            gap = events[index][2] - events[index - 1][2]
            ended = 0
            for owner, kind, _ in reversed(events[:index]):
                ended += 1 if kind == "end" else -1
                if ended < 0:
                    totals[owner] += gap
                    break
        return totals
