"""A dictionary and a list

Keep the values in a dictionary, and the keys in a list from the least to the
most recently used. A use moves its key to the end, so the key to forget is
always first. The waste is that the list must be searched for the key, and
closed up after it.

Time O(c) for each call, with a capacity of c: the search and the shift.
Space O(c): the dictionary and the list.
"""


class LRUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.values: dict[int, int] = {}
        self.order: list[int] = []

    def get(self, key: int) -> int:
        if key not in self.values:
            return -1
        self.order.remove(key)
        self.order.append(key)
        return self.values[key]

    def put(self, key: int, value: int) -> None:
        if key in self.values:
            self.order.remove(key)
        elif len(self.values) == self.capacity:
            del self.values[self.order.pop(0)]
        self.order.append(key)
        self.values[key] = value
