"""Your answers match code that keeps only the newest value of each key.
Can a get ask about a time before the last set?
"""


class TimeMap:
    def __init__(self) -> None:
        self.history: dict[str, list[tuple[int, str]]] = {}

    def set(self, key: str, value: str, timestamp: int) -> None:
        self.history[key] = [(timestamp, value)]

    def get(self, key: str, timestamp: int) -> str:
        latest = ""
        for time, value in self.history.get(key, []):
            if time <= timestamp:
                latest = value
        return latest
