"""Scan the key's history

Keep a list of (time, value) for each key. The times only rise, so each list is oldest
first. To answer a get, read it from the start, and keep the last value that is not too
late. That is right, but it reads every entry, though the order would let it skip nearly
all.

Time O(n) to get and O(1) to set, for n sets: a get reads the key's whole history.
Space O(n): every set is kept.
"""


class TimeMap:
    def __init__(self) -> None:
        self.history: dict[str, list[tuple[int, str]]] = {}

    def set(self, key: str, value: str, timestamp: int) -> None:
        self.history.setdefault(key, []).append((timestamp, value))

    def get(self, key: str, timestamp: int) -> str:
        latest = ""
        for time, value in self.history.get(key, []):
            if time <= timestamp:
                latest = value
        return latest
