"""Parallel lists and bisect

The same search, done by the standard library. Keep a key's times in one list and its
values in another, at matching indices. bisect_right then counts the times that are at
or before timestamp, and the last of those is the one wanted. Keeping the times apart
means that no get has to build a list of them.

Time O(log n) to get and O(1) to set, for n sets: one binary search, or two appends.
Space O(n): every set is kept.
"""

from bisect import bisect_right


class TimeMap:
    def __init__(self) -> None:
        self.times: dict[str, list[int]] = {}
        self.values: dict[str, list[str]] = {}

    def set(self, key: str, value: str, timestamp: int) -> None:
        self.times.setdefault(key, []).append(timestamp)
        self.values.setdefault(key, []).append(value)

    def get(self, key: str, timestamp: int) -> str:
        count = bisect_right(self.times.get(key, []), timestamp)
        return self.values[key][count - 1] if count else ""
