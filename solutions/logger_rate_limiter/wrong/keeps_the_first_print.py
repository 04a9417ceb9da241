"""Your answers match code that measures every wait from the first time that a message
was printed. What should happen when it is printed a second time?
"""


class Logger:
    def __init__(self) -> None:
        self.allowed_from: dict[str, int] = {}

    def shouldPrintMessage(self, timestamp: int, message: str) -> bool:
        if timestamp < self.allowed_from.get(message, 0):
            return False
        self.allowed_from.setdefault(message, timestamp + 10)
        return True
