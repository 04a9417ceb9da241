"""OrderedDict

Python's OrderedDict keeps its keys in a line, and can move any key to the end
or remove the first with no search. Move a key to the end at each use, and the
first is the one to forget. This is what to write at work. In an interview,
expect to be asked to build what is inside it.

Time O(1) for each call, on average: a few dictionary operations.
Space O(c), for a capacity of c: one entry for each key.
"""

from collections import OrderedDict


class LRUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.values: OrderedDict[int, int] = OrderedDict()

    def get(self, key: int) -> int:
        if key not in self.values:
            return -1
        self.values.move_to_end(key)
        return self.values[key]

    def put(self, key: int, value: int) -> None:
        self.values[key] = value
        self.values.move_to_end(key)
        if len(self.values) > self.capacity:
            self.values.popitem(last=False)
