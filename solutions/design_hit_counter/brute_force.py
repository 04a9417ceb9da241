"""Count through every visit

Keep the time of every visit, and at each question count those that are less than 300
seconds old. This makes no use of the order of the calls, so it reads the same expired
visits again at every question, and never frees them.

Time O(n), for each question after n visits: it reads them all.
Space O(n): every visit is kept.
"""


class HitCounter:
    def __init__(self) -> None:
        self.visits: list[int] = []

    def hit(self, timestamp: int) -> None:
        self.visits.append(timestamp)

    def getHits(self, timestamp: int) -> int:
        return sum(timestamp - time < 300 for time in self.visits)
