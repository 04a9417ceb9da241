"""One queue, rotated on push

A second queue is not needed, as the older numbers can line up behind the new one where
it is. Add it at the back, and then move each older number from the front to the back.
They keep their order among themselves, so the queue again runs from newest to oldest.

    push 3 on to 7 4:    7 4 3    ->    4 3 7    ->    3 7 4

Time O(n) for push, with n numbers in the pile: each moves once. The other calls take
O(1).
Space O(n): the numbers themselves.
"""

from collections import deque


class MyStack:
    def __init__(self) -> None:
        self.queue: deque[int] = deque()  # the newest at the front

    def push(self, x: int) -> None:
        self.queue.append(x)
        for _ in range(len(self.queue) - 1):
            self.queue.append(self.queue.popleft())

    def pop(self) -> int:
        return self.queue.popleft()

    def top(self) -> int:
        return self.queue[0]

    def empty(self) -> bool:
        return not self.queue
