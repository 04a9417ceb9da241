"""Heap with lazy deletion

A heap finds the least rank, the pair of uses and time of last use, with no
scan. It cannot cheaply change an item, so each use pushes a new one and leaves
the old behind. To make room, pop until an item still matches its key's current
rank.

Time O(log m) for each call, averaged over m calls: each pushes at most one
item, which is popped at most once.
Space O(m): outdated items stay until they reach the top.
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
        count, _ = self.rank.get(key, (0, 0))
        self.rank[key] = count + 1, self.clock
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
