"""Your answers match code that answers top with the last number pushed, even after it was
popped. Which calls change the top?
"""

from collections import deque


class MyStack:
    def __init__(self) -> None:
        self.queue: deque[int] = deque()
        self.last = 0

    def push(self, x: int) -> None:
        self.last = x
        self.queue.append(x)

    def pop(self) -> int:
        others: deque[int] = deque()
        while len(self.queue) > 1:
            others.append(self.queue.popleft())
        newest = self.queue.popleft()
        self.queue = others
        return newest

    def top(self) -> int:
        return self.last

    def empty(self) -> bool:
        return not self.queue
