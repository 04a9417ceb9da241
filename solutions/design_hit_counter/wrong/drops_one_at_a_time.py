"""Your answers match code that removes at most one old visit at each question. How many
can expire between two questions?
"""

from collections import deque


class HitCounter:
    def __init__(self) -> None:
        self.visits: deque[int] = deque()

    def hit(self, timestamp: int) -> None:
        self.visits.append(timestamp)

    def getHits(self, timestamp: int) -> int:
        if self.visits and self.visits[0] <= timestamp - 300:
            self.visits.popleft()
        return len(self.visits)
