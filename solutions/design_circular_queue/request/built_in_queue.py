"""This passes, but it uses a built-in queue, and the statement asks you to build your own.
In a list of k slots, how could the front move on without any value moving?
"""

from collections import deque


class MyCircularQueue:
    def __init__(self, k: int) -> None:
        self.room = k
        self.values: deque[int] = deque()

    def enQueue(self, value: int) -> bool:
        if self.isFull():
            return False
        self.values.append(value)
        return True

    def deQueue(self) -> bool:
        if self.isEmpty():
            return False
        self.values.popleft()
        return True

    def Front(self) -> int:
        return self.values[0] if self.values else -1

    def Rear(self) -> int:
        return self.values[-1] if self.values else -1

    def isEmpty(self) -> bool:
        return not self.values

    def isFull(self) -> bool:
        return len(self.values) == self.room
