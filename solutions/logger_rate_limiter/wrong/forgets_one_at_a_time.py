"""Your answers match code that forgets at most one old print in each call. How many
waits can end between two calls?
"""

from collections import deque


class Logger:
    def __init__(self) -> None:
        self.prints: deque[tuple[int, str]] = deque()
        self.waiting: set[str] = set()

    def shouldPrintMessage(self, timestamp: int, message: str) -> bool:
        if self.prints and self.prints[0][0] + 10 <= timestamp:
            _, text = self.prints.popleft()
            self.waiting.remove(text)
        if message in self.waiting:
            return False
        self.prints.append((timestamp, message))
        self.waiting.add(message)
        return True
