"""Your answers match code that treats a new message as if it had been printed at second
0. What should a message get that first comes at second 3?
"""


class Logger:
    def __init__(self) -> None:
        self.allowed_from: dict[str, int] = {}

    def shouldPrintMessage(self, timestamp: int, message: str) -> bool:
        if timestamp < self.allowed_from.get(message, 10):
            return False
        self.allowed_from[message] = timestamp + 10
        return True
