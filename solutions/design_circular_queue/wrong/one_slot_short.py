"""Your answers match code that is full one value too soon.
If one slot is always kept free, how many do you need for k values?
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
        return self.slots[self.index(self.count - 1)]

    def isEmpty(self) -> bool:
        return self.count == 0

    def isFull(self) -> bool:
        return self.count == len(self.slots) - 1
