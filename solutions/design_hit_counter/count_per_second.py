"""A queue of counts, one for each second

Visits that share a second expire together, so they need only one entry: the second and
its count. Keep these in a queue, and the sum of the counts beside it. Every call first
drops the expired seconds, so the queue never has more than 300 entries, however many
visits there are.

Time O(1), for each call on average: a second joins the queue once and leaves it once.
Space O(1): at most 300 entries.
"""

from collections import deque


class HitCounter:
    def __init__(self) -> None:
        self.seconds: deque[tuple[int, int]] = deque()
        self.total = 0

    def hit(self, timestamp: int) -> None:
        self.expire(timestamp)
        count = 0
        if self.seconds and self.seconds[-1][0] == timestamp:
            _, count = self.seconds.pop()
        self.seconds.append((timestamp, count + 1))
        self.total += 1

    def getHits(self, timestamp: int) -> int:
        self.expire(timestamp)
        return self.total

    def expire(self, now: int) -> None:
        while self.seconds and self.seconds[0][0] <= now - 300:
            _, count = self.seconds.popleft()
            self.total -= count
