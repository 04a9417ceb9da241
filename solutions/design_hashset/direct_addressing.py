"""A flag for every key

Keys are whole numbers up to a million, so a key can be its own index, and nothing is
searched. Each possible key has a flag that says whether it is in the set. The price is
a million slots even for an empty set, and it would not work for larger keys or for
strings.

Time O(1) for each call: one index, after O(u) to start, for u possible keys.
Space O(u): a flag for each.
"""


class MyHashSet:
    def __init__(self) -> None:
        self.present = [False] * (10**6 + 1)

    def add(self, key: int) -> None:
        self.present[key] = True

    def remove(self, key: int) -> None:
        self.present[key] = False

    def contains(self, key: int) -> bool:
        return self.present[key]
