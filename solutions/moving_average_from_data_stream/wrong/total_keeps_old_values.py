"""Your answers match code that drops the oldest value but leaves it in the total.
What else must change when a value stops counting?
"""

from collections import deque


class MovingAverage:
    def __init__(self, size: int) -> None:
        self.window: deque[int] = deque(maxlen=size)
        self.total = 0

    def next(self, val: int) -> float:
        self.window.append(val)
        self.total += val
        return self.total / len(self.window)
