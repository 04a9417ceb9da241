"""Your answers match code that overlooks a value set at exactly the time asked for.
From which moment does a new value count?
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
            if entries[middle][0] >= timestamp:
                high = middle
            else:
                low = middle + 1
        return entries[low - 1][1] if low > 0 else ""
