"""Your answers match code that reads a slot even when the queue is empty.
What is still in a slot after its value has left?
"""


class MyCircularQueue:
    def __init__(self, k: int) -> None:
        self.slots = [-1] * k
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
        return self.slots[self.front]

    def Rear(self) -> int:
        return self.slots[self.index(self.count - 1)]

    def isEmpty(self) -> bool:
        return self.count == 0

    def isFull(self) -> bool:
        return self.count == len(self.slots)
