"""An ordered bucket for each count

A key's count of uses only ever rises by 1, so a heap is more than you need. Keep a
bucket for each count: a line of the keys that have it. A line is an OrderedDict from
key to value, which can add at the back, give its front and delete any key, each in
O(1). counts maps each key to its count, and so to its line.

A use moves a key to the back of the line for the next count, so every line stays in
order of last use. The key to forget is then at the front of the line with the lowest
count.

lowest holds that count, and needs no search. If a use empties its line, the key just
used is in the next, so lowest rises by 1. A key is forgotten only to let in a new one,
and a new key always makes lowest 1.

    capacity 2           1 use    2 uses    lowest
    put 4, put 7         4 7                  1
    get 7, get 4                  7 4         2
    put 9, forgets 7     9        4           1

Time O(1) for each call, on average: a few dictionary operations.
Space O(c), for a capacity of c: empty lines are dropped.
"""

from collections import OrderedDict, defaultdict


class LFUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity, self.lowest = capacity, 1
        self.counts: dict[int, int] = {}
        self.lines: dict[int, OrderedDict[int, int]] = defaultdict(OrderedDict)

    def add(self, key: int, value: int, count: int) -> None:
        self.counts[key] = count
        self.lines[count][key] = value

    def remove(self, key: int) -> tuple[int, int]:
        count = self.counts.pop(key)
        value = self.lines[count].pop(key)
        if not self.lines[count]:
            del self.lines[count]
            if self.lowest == count:
                self.lowest += 1
        return value, count

    def get(self, key: int) -> int:
        if key not in self.counts:
            return -1
        value, count = self.remove(key)
        self.add(key, value, count + 1)
        return value

    def put(self, key: int, value: int) -> None:
        if key in self.counts:
            _, count = self.remove(key)
            self.add(key, value, count + 1)
            return
        if len(self.counts) == self.capacity:
            self.remove(next(iter(self.lines[self.lowest])))
        self.add(key, value, 1)
        self.lowest = 1
