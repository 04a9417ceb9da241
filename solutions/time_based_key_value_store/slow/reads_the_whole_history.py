"""Every get reads all the entries of its key."""


class TimeMap:
    def __init__(self) -> None:
        self.history: dict[str, list[tuple[int, str]]] = {}

    def set(self, key: str, value: str, timestamp: int) -> None:
        self.history.setdefault(key, []).append((timestamp, value))

    def get(self, key: str, timestamp: int) -> str:
        early = [(time, value) for time, value in self.history.get(key, []) if time <= timestamp]
        return max(early, key=lambda entry: entry[0])[1] if early else ""
