"""An ordered bucket for each count

A count only ever rises by 1, so a heap is more than you need. Keep a line of
keys for each count, as an OrderedDict from key to value. A use moves a key to
the back of the next line, so every line stays in order of last use, and the
key to forget is at the front of the lowest.

lowest needs no search. If a use empties the lowest line, that key is now in
the next one. And a new key always makes it 1.

                         1 use    2 uses    lowest
    put 4, put 7         4 7                  1
    get 7, get 4                  7 4         2
    put 9, when full     9        4           1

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
