"""Your answers match code that breaks a tie by when the keys were first stored.
Of two keys with equal counts, which use of each should be compared?
"""

from heapq import heappop, heappush


class LFUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity, self.clock = capacity, 0
        self.values: dict[int, int] = {}
        self.rank: dict[int, tuple[int, int]] = {}
        self.heap: list[tuple[tuple[int, int], int]] = []

    def use(self, key: int) -> None:
        self.clock += 1
        count, first = self.rank.get(key, (0, self.clock))
        self.rank[key] = count + 1, first
        heappush(self.heap, (self.rank[key], key))

    def get(self, key: int) -> int:
        if key not in self.values:
            return -1
        self.use(key)
        return self.values[key]

    def put(self, key: int, value: int) -> None:
        while key not in self.values and len(self.values) == self.capacity:
            rank, victim = heappop(self.heap)
            if self.rank.get(victim) == rank:
                del self.values[victim], self.rank[victim]
        self.values[key] = value
        self.use(key)
