"""Your answers match code that takes the smaller of the top two numbers as the minimum.
What if the smallest lies deeper than that?
"""


class MinStack:
    def __init__(self) -> None:
        self.entries: list[tuple[int, int]] = []

    def push(self, val: int) -> None:
        smallest = min(val, self.top()) if self.entries else val
        self.entries.append((val, smallest))

    def pop(self) -> None:
        self.entries.pop()

    def top(self) -> int:
        return self.entries[-1][0]

    def getMin(self) -> int:
        return self.entries[-1][1]
