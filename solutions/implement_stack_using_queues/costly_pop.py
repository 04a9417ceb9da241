"""Two queues, moving on pop

Keep the numbers in order of arrival, so that push only appends. The top is then at the
back, and the only way to it is to move all the others into a second queue, which
becomes the main one. To look at the top, pop it and push it again.

Time O(n) for pop and top, with n numbers in the pile: all the others move. The other
calls take O(1).
Space O(n): the numbers themselves.
"""

from collections import deque


class MyStack:
    def __init__(self) -> None:
        self.queue: deque[int] = deque()  # the oldest at the front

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
        newest = self.pop()
        self.push(newest)
        return newest

    def empty(self) -> bool:
        return not self.queue
