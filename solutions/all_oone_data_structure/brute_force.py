"""Look through all the counts

A dictionary holds each key's count, and a key is deleted when its count reaches zero.
That makes inc and dec quick. But nothing is kept in order, so each question has to look
at every key.

Time O(n) for each question, for n keys held: all are compared.
Space O(n): the dictionary.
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
        return max(self.counts, key=lambda key: self.counts[key], default="")

    def getMinKey(self) -> str:
        return min(self.counts, key=lambda key: self.counts[key], default="")
