"""One list of pairs

Keep every (key, value) pair in one list, and search it at each call. put removes any
older pair first, so a key never has two. Nothing about a key says where its pair is, so
every call may read the whole list.

Time O(n) for each call, for n keys: a search of the list.
Space O(n): the pairs.
"""


class MyHashMap:
    def __init__(self) -> None:
        self.pairs: list[tuple[int, int]] = []

    def put(self, key: int, value: int) -> None:
        self.remove(key)
        self.pairs.append((key, value))

    def get(self, key: int) -> int:
        for stored, value in self.pairs:
            if stored == key:
                return value
        return -1

    def remove(self, key: int) -> None:
        self.pairs = [pair for pair in self.pairs if pair[0] != key]
