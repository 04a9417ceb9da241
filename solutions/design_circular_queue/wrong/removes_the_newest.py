"""Your answers match code that removes the value that joined last.
Which end of a queue do values leave from?
"""


class MyCircularQueue:
    def __init__(self, k: int) -> None:
        self.room = k
        self.values: list[int] = []

    def enQueue(self, value: int) -> bool:
        if self.isFull():
            return False
        self.values.append(value)
        return True

    def deQueue(self) -> bool:
        if self.isEmpty():
            return False
        self.values.pop()
        return True

    def Front(self) -> int:
        return self.values[0] if self.values else -1

    def Rear(self) -> int:
        return self.values[-1] if self.values else -1

    def isEmpty(self) -> bool:
        return not self.values

    def isFull(self) -> bool:
        return len(self.values) == self.room
