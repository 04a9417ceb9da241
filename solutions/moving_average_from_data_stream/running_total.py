"""A queue and its total

Keep the values that count in a queue, oldest first, along with their sum. A new
value joins both. If that makes one too many, the oldest leaves both. The queue's
length is always the number to divide by, even before it has filled. The total is a
whole number, so no rounding builds up in it.

Time O(1) a call: one value enters, and at most one leaves.
Space O(k), for a size of k: the queue.
"""

from collections import deque


class MovingAverage:
    def __init__(self, size: int) -> None:
        self.size = size
        self.window: deque[int] = deque()
        self.total = 0

    def next(self, val: int) -> float:
        self.window.append(val)
        self.total += val
        if len(self.window) > self.size:
            self.total -= self.window.popleft()
        return self.total / len(self.window)
