"""Your answers match code that still offers a number as the largest after pop has taken
it. Which of your structures hear of a pop?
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
        x, _ = self.stack.pop()
        while self.stack and self.stack[-1][1] in self.gone:
            self.stack.pop()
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
