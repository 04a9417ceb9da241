"""Your answers match code that never uses a slot a second time.
Once the rear has reached the last slot, where is the room that deQueue made?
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
        self.values.pop(0)
        self.room -= 1
        return True

    def Front(self) -> int:
        return self.values[0] if self.values else -1

    def Rear(self) -> int:
        return self.values[-1] if self.values else -1

    def isEmpty(self) -> bool:
        return not self.values

    def isFull(self) -> bool:
        return len(self.values) == self.room
