"""Hash map and binary search

Each key's list is already sorted by time, since sets arrive in order. So rather than
scan it, halve it to find the first entry that is too late. Entries before low are early
enough, and those from high on are not. When the two meet, the entry just before them is
the one in force. If they meet at 0, the key had no value yet.

    (3, red)  (8, blue) | (12, grey)     get at time 10
           early enough | too late       low = 2: blue

Time O(log n) to get and O(1) to set, for n sets: each step halves the history.
Space O(n): every set is kept.
"""


class TimeMap:
    def __init__(self) -> None:
        self.history: dict[str, list[tuple[int, str]]] = {}

    def set(self, key: str, value: str, timestamp: int) -> None:
        self.history.setdefault(key, []).append((timestamp, value))

    def get(self, key: str, timestamp: int) -> str:
        entries = self.history.get(key, [])
        low, high = 0, len(entries)
        while low < high:
            middle = (low + high) // 2
            if entries[middle][0] > timestamp:
                high = middle
            else:
                low = middle + 1
        return entries[low - 1][1] if low > 0 else ""
