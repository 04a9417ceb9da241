"""Your answers match code that holds a message back exactly ten seconds after its print.
If it was printed at second 4, when is it first allowed again?
"""


class Logger:
    def __init__(self) -> None:
        self.allowed_from: dict[str, int] = {}

    def shouldPrintMessage(self, timestamp: int, message: str) -> bool:
        if timestamp <= self.allowed_from.get(message, -1):
            return False
        self.allowed_from[message] = timestamp + 10
        return True
