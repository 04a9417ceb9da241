"""Your answers match code that reads the rear from the next slot to be written.
Does your rear index point at the newest value, or just past it?
"""


class MyCircularQueue:
    def __init__(self, k: int) -> None:
        self.slots = [0] * k
        self.front = self.count = 0

    def index(self, steps: int) -> int:
        """The slot that is this many steps behind the front."""
        return (self.front + steps) % len(self.slots)

    def enQueue(self, value: int) -> bool:
        if self.isFull():
            return False
        self.slots[self.index(self.count)] = value
        self.count += 1
        return True

    def deQueue(self) -> bool:
        if self.isEmpty():
            return False
        self.front = self.index(1)
        self.count -= 1
        return True

    def Front(self) -> int:
        return -1 if self.isEmpty() else self.slots[self.front]

    def Rear(self) -> int:
        if self.isEmpty():
            return -1
        return self.slots[self.index(self.count)]

    def isEmpty(self) -> bool:
        return self.count == 0

    def isFull(self) -> bool:
        return self.count == len(self.slots)
