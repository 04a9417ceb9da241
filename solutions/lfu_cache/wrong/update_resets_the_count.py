"""Your answers match code that starts the count again when a key gets a new value.
What becomes of the uses that the key already had?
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
            self.remove(key)
        if len(self.counts) == self.capacity:
            self.remove(next(iter(self.lines[self.lowest])))
        self.add(key, value, 1)
        self.lowest = 1
