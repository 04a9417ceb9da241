"""Your answers match code that finds a value only at the very time when it was set.
What value does a key have between two sets?
"""


class TimeMap:
    def __init__(self) -> None:
        self.history: dict[str, list[tuple[int, str]]] = {}

    def set(self, key: str, value: str, timestamp: int) -> None:
        self.history.setdefault(key, []).append((timestamp, value))

    def get(self, key: str, timestamp: int) -> str:
        latest = ""
        for time, value in self.history.get(key, []):
            if time == timestamp:
                latest = value
        return latest
