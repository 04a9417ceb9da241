"""Your answers match code that shares one count between seconds that are a multiple of
300 apart. When a slot is used again, whose visits are still in it?
"""


class HitCounter:
    def __init__(self) -> None:
        self.times, self.counts = [0] * 300, [0] * 300

    def hit(self, timestamp: int) -> None:
        self.times[timestamp % 300] = timestamp
        self.counts[timestamp % 300] += 1

    def getHits(self, timestamp: int) -> int:
        return sum(count for time, count in zip(self.times, self.counts) if timestamp - time < 300)
