"""Two queues, moving on push

Keep the queue in leaving order, with the newest number at the front, so that pop and
top are direct. A number can get to the front only by joining an empty queue. So put it
into a fresh one, and move the older numbers in behind it, which keeps their order.

Time O(n) for push, with n numbers in the pile: each moves once. The other calls take
O(1).
Space O(n): the numbers themselves.
"""

from collections import deque


class MyStack:
    def __init__(self) -> None:
        self.queue: deque[int] = deque()  # the newest at the front

    def push(self, x: int) -> None:
        fresh = deque([x])
        while self.queue:
            fresh.append(self.queue.popleft())
        self.queue = fresh

    def pop(self) -> int:
        return self.queue.popleft()

    def top(self) -> int:
        return self.queue[0]

    def empty(self) -> bool:
        return not self.queue
