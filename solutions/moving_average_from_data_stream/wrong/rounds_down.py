"""Your answers match code that rounds the mean down to a whole number.
What is the mean of 1 and 2?
"""

from collections import deque


class MovingAverage:
    def __init__(self, size: int) -> None:
        self.window: deque[int] = deque(maxlen=size)

    def next(self, val: int) -> float:
        self.window.append(val)
        return sum(self.window) // len(self.window)
