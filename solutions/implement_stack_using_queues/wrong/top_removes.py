"""Your answers match code that loses the number that top looks at. Once you have reached
it, where does it go?
"""

from collections import deque


class MyStack:
    def __init__(self) -> None:
        self.queue: deque[int] = deque()

    def push(self, x: int) -> None:
        self.queue.append(x)

    def pop(self) -> int:
        others: deque[int] = deque()
        while len(self.queue) > 1:
            others.append(self.queue.popleft())
        newest = self.queue.popleft()
        self.queue = others
        return newest

    def top(self) -> int:
        return self.pop()

    def empty(self) -> bool:
        return not self.queue
