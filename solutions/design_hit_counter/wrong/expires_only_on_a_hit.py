"""Your answers match code that removes old visits only when a new one comes. What if the
page has no visits for a long time?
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
        return self.total

    def expire(self, now: int) -> None:
        while self.seconds and self.seconds[0][0] <= now - 300:
            _, count = self.seconds.popleft()
            self.total -= count
