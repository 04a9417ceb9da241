"""One list of keys

Keep the keys in a plain list, and search it at every call. add searches too, so that no
key is stored twice, and one removal is always enough. Nothing about a key says where it
is, so a key that is absent is compared with all the others.

Time O(n) for each call, for n keys: a search of the list.
Space O(n): the list.
"""


class MyHashSet:
    def __init__(self) -> None:
        self.keys: list[int] = []

    def add(self, key: int) -> None:
        if key not in self.keys:
            self.keys.append(key)

    def remove(self, key: int) -> None:
        if key in self.keys:
            self.keys.remove(key)

    def contains(self, key: int) -> bool:
        return key in self.keys
