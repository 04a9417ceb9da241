"""Read the whole log

Keep every print, with its time. A message is held back if the log has the same text from
less than ten seconds ago. This follows the statement word for word, but most of what it
reads is about other messages, or far too old to matter.

Time O(n), for each of n calls: it may read every earlier print.
Space O(n): every print is kept.
"""


class Logger:
    def __init__(self) -> None:
        self.printed: list[tuple[int, str]] = []

    def shouldPrintMessage(self, timestamp: int, message: str) -> bool:
        for time, text in self.printed:
            if text == message and timestamp - time < 10:
                return False
        self.printed.append((timestamp, message))
        return True
