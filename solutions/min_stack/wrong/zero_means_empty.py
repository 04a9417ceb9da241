"""Your answers match code that treats a minimum of 0 as no minimum at all. How do you test
whether the pile is empty?
"""


class MinStack:
    def __init__(self) -> None:
        self.entries: list[tuple[int, int]] = []

    def push(self, val: int) -> None:
        smallest = min(val, self.getMin()) if self.entries and self.getMin() else val
        self.entries.append((val, smallest))

    def pop(self) -> None:
        self.entries.pop()

    def top(self) -> int:
        return self.entries[-1][0]

    def getMin(self) -> int:
        return self.entries[-1][1]
