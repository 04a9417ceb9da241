"""Scan for the least used

Give each key a rank: its number of uses, and then the time of its last use,
from a clock that ticks at each use. Pairs compare by their first item and then
their second, so the least rank is the key to forget. The waste is a look at
every key for each one forgotten.

Time O(c) for a put that needs room, with a capacity of c: the scan. Other
calls take O(1).
Space O(c): two dictionaries.
"""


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
            victim = min(self.rank, key=lambda each: self.rank[each])
            del self.values[victim], self.rank[victim]
        self.values[key] = value
        self.use(key)
