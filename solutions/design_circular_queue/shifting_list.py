"""A plain list

Keep the values in a list, oldest first. Its length says whether the queue is
empty or full, and its two ends are the front and the rear. The waste is in
deQueue, where removing index 0 moves every other value along.

Time O(k) for deQueue, with room for k values: the rest are shifted. The other
calls take O(1).
Space O(k): the list.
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
        return True

    def Front(self) -> int:
        return self.values[0] if self.values else -1

    def Rear(self) -> int:
        return self.values[-1] if self.values else -1

    def isEmpty(self) -> bool:
        return not self.values

    def isFull(self) -> bool:
        return len(self.values) == self.room
