"""Your answers match code that returns the first or last key of the alphabet. What is being
compared?
"""


class AllOne:
    def __init__(self) -> None:
        self.counts: dict[str, int] = {}

    def inc(self, key: str) -> None:
        self.counts[key] = self.counts.get(key, 0) + 1

    def dec(self, key: str) -> None:
        self.counts[key] -= 1
        if self.counts[key] == 0:
            del self.counts[key]

    def getMaxKey(self) -> str:
        return max(self.counts, default="")

    def getMinKey(self) -> str:
        return min(self.counts, default="")
