"""Keep only the last ten seconds

A map of every message never shrinks, though an old entry can hold nothing back. Keep
the prints in a queue, oldest first, and their messages in a set. Time never falls, so
the prints whose wait is over are all at the front. Once they are gone, the set holds
exactly the messages that must still wait.

Time O(1), for each call on average: a print joins the queue once and leaves it once.
Space O(n), for n calls: only the prints of the last ten seconds are kept.
"""

from collections import deque


class Logger:
    def __init__(self) -> None:
        self.prints: deque[tuple[int, str]] = deque()
        self.waiting: set[str] = set()

    def shouldPrintMessage(self, timestamp: int, message: str) -> bool:
        while self.prints and self.prints[0][0] + 10 <= timestamp:
            _, text = self.prints.popleft()
            self.waiting.remove(text)
        if message in self.waiting:
            return False
        self.prints.append((timestamp, message))
        self.waiting.add(message)
        return True
