"""Binary search in the log

Calls come in order of time, so the list of visits is sorted, and the expired ones all
come first. A binary search counts those without reading them, and the rest are the
answer. Nothing is thrown away, so the same list could answer for any span of time.

Time O(log n), for each question after n visits: one binary search.
Space O(n): every visit is kept.
"""

from bisect import bisect_right


class HitCounter:
    def __init__(self) -> None:
        self.visits: list[int] = []

    def hit(self, timestamp: int) -> None:
        self.visits.append(timestamp)

    def getHits(self, timestamp: int) -> int:
        expired = bisect_right(self.visits, timestamp - 300)
        return len(self.visits) - expired
