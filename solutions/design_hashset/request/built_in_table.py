"""This passes, but it uses a built-in hash table, and the statement asks you to make your own.
With only lists, how could a key tell you where to look for it?
"""


class MyHashSet:
    def __init__(self) -> None:
        self.keys: set[int] = set()

    def add(self, key: int) -> None:
        self.keys.add(key)

    def remove(self, key: int) -> None:
        self.keys.discard(key)

    def contains(self, key: int) -> bool:
        return key in self.keys
