"""Your answers match code that averages one value more than size.
Do you test the length before or after the new value goes in?
"""

from collections import deque


class MovingAverage:
    def __init__(self, size: int) -> None:
        self.size = size
        self.window: deque[int] = deque()

    def next(self, val: int) -> float:
        if len(self.window) > self.size:
            self.window.popleft()
        self.window.append(val)
        return sum(self.window) / len(self.window)
