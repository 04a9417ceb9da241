"""Your answers match code that still counts a visit that is exactly 300 seconds old. How
many seconds are there from 20 to 320, with both ends?
"""

from collections import deque


class HitCounter:
    def __init__(self) -> None:
        self.visits: deque[int] = deque()

    def hit(self, timestamp: int) -> None:
        self.visits.append(timestamp)

    def getHits(self, timestamp: int) -> int:
        while self.visits and self.visits[0] < timestamp - 300:
            self.visits.popleft()
        return len(self.visits)
