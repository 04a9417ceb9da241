"""Your answers match code that starts a new wait even when it holds a message back.
Which calls should change what the logger remembers?
"""


class Logger:
    def __init__(self) -> None:
        self.allowed_from: dict[str, int] = {}

    def shouldPrintMessage(self, timestamp: int, message: str) -> bool:
        if timestamp < self.allowed_from.get(message, 0):
            self.allowed_from[message] = timestamp + 10
            return False
        self.allowed_from[message] = timestamp + 10
        return True
