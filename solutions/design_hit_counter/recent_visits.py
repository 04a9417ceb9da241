"""A queue of recent visits

Time never falls, so a visit that is too old now is too old for good, and visits expire
in the order in which they came. Keep them in a queue. Before answering, remove the
expired ones from its front: what is left is exactly the last 300 seconds.

Time O(1), for each call on average: a visit joins the queue once and leaves it once.
Space O(n), for n visits: all of them may be recent.
"""

from collections import deque


class HitCounter:
    def __init__(self) -> None:
        self.visits: deque[int] = deque()

    def hit(self, timestamp: int) -> None:
        self.visits.append(timestamp)

    def getHits(self, timestamp: int) -> int:
        while self.visits and self.visits[0] <= timestamp - 300:
            self.visits.popleft()
        return len(self.visits)
