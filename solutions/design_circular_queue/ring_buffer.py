"""Ring buffer

Set aside k slots once, and treat the first as coming after the last. The
values sit in count slots in a row, starting at front. Removing one only moves
front, and its slot is used again when the rear comes round. The count tells a
full ring from an empty one.

                  slots    front   count
    add 8, 5      8 5 .      0       2
    remove        . 5 .      1       1
    add 7, 2      2 5 7      1       3

Time O(1) for each call: a little arithmetic on indices.
Space O(k), with room for k values: the slots.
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
        return self.count == len(self.slots)
