"""Looks at every key to find the one to forget, which is O(capacity) for each new key."""


class LFUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity, self.clock = capacity, 0
        self.values: dict[int, int] = {}
        self.rank: dict[int, tuple[int, int]] = {}

    def use(self, key: int) -> None:
        self.clock += 1
        count, _ = self.rank.get(key, (0, 0))
        self.rank[key] = count + 1, self.clock

    def get(self, key: int) -> int:
        if key not in self.values:
            return -1
        self.use(key)
        return self.values[key]

    def put(self, key: int, value: int) -> None:
        if key not in self.values and len(self.values) == self.capacity:
            victim = min(self.rank, key=lambda each: (self.rank[each][0], self.rank[each][1]))
            del self.values[victim], self.rank[victim]
        self.values[key] = value
        self.use(key)
