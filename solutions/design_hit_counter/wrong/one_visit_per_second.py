"""Your answers match code that counts the seconds that had a visit. What if two visits
share a second?
"""


class HitCounter:
    def __init__(self) -> None:
        self.visits: list[int] = []

    def hit(self, timestamp: int) -> None:
        self.visits.append(timestamp)

    def getHits(self, timestamp: int) -> int:
        return sum(timestamp - time < 300 for time in set(self.visits))
