"""Your answers match code that forgets a key at its first dec, whatever its count. What is
left after two incs and one dec?
"""


class AllOne:
    def __init__(self) -> None:
        self.counts: dict[str, int] = {}

    def inc(self, key: str) -> None:
        self.counts[key] = self.counts.get(key, 0) + 1

    def dec(self, key: str) -> None:
        self.counts.pop(key, None)

    def getMaxKey(self) -> str:
        return max(self.counts, key=lambda key: self.counts[key], default="")

    def getMinKey(self) -> str:
        return min(self.counts, key=lambda key: self.counts[key], default="")
