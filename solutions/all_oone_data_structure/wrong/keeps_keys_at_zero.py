"""Your answers match code that still holds a key whose count has dropped to 0. What should
getMinKey say then?
"""


class AllOne:
    def __init__(self) -> None:
        self.counts: dict[str, int] = {}

    def inc(self, key: str) -> None:
        self.counts[key] = self.counts.get(key, 0) + 1

    def dec(self, key: str) -> None:
        self.counts[key] -= 1

    def getMaxKey(self) -> str:
        return max(self.counts, key=lambda key: self.counts[key], default="")

    def getMinKey(self) -> str:
        return min(self.counts, key=lambda key: self.counts[key], default="")
