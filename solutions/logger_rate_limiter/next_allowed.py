"""One time for each message

Only the latest print of a message can hold it back, so there is no need for a log. Map
each message to the first second at which it may be printed again. A message that is not
in the map may be printed from second 0. The entry changes only when the message is
printed, so a refusal does not lengthen the wait.

Time O(1), for each call: one lookup and at most one store.
Space O(n), for n calls: each different message stays in the map for good.
"""


class Logger:
    def __init__(self) -> None:
        self.allowed_from: dict[str, int] = {}

    def shouldPrintMessage(self, timestamp: int, message: str) -> bool:
        if timestamp < self.allowed_from.get(message, 0):
            return False
        self.allowed_from[message] = timestamp + 10
        return True
