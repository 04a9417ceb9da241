"""Your answers match code that divides by size from the very first call.
How many values are there in the sum at that point?
"""

from collections import deque


class MovingAverage:
    def __init__(self, size: int) -> None:
        self.size = size
        self.window: deque[int] = deque(maxlen=size)

    def next(self, val: int) -> float:
        self.window.append(val)
        return sum(self.window) / self.size
