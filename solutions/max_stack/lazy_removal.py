"""A stack and a heap, with lazy deletion

A stack finds the newest number and a heap the largest, but neither can remove from its
middle. So do not. Give each push a serial number, put it in both, and on removal only
note that the serial is gone. A gone entry does no harm until it reaches a top, and there
it is cheap to drop. Both tops are cleared after each removal, so a read needs no check.

heapq puts the smallest first. Negating both the value and the serial makes that the
largest value, and among equals the latest.

Time O(log n), for each of n calls on average: an entry joins and leaves the heap once.
Space O(n): an entry in each structure for each push.
"""

import heapq


class MaxStack:
    def __init__(self) -> None:
        self.stack: list[tuple[int, int]] = []
        self.heap: list[tuple[int, int]] = []
        self.gone: set[int] = set()
        self.serial = 0

    def push(self, x: int) -> None:
        self.serial += 1
        self.stack.append((x, self.serial))
        heapq.heappush(self.heap, (-x, -self.serial))

    def pop(self) -> int:
        x, serial = self.stack[-1]
        self.remove(serial)
        return x

    def top(self) -> int:
        return self.stack[-1][0]

    def peekMax(self) -> int:
        return -self.heap[0][0]

    def popMax(self) -> int:
        negated_x, negated_serial = self.heap[0]
        self.remove(-negated_serial)
        return -negated_x

    def remove(self, serial: int) -> None:
        self.gone.add(serial)
        while self.stack and self.stack[-1][1] in self.gone:
            self.stack.pop()
        while self.heap and -self.heap[0][1] in self.gone:
            heapq.heappop(self.heap)
