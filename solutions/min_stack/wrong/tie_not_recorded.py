"""Your answers match code that records a repeated minimum only once. If you push 4 twice
and pop once, what is left in each of your lists?
"""


class MinStack:
    def __init__(self) -> None:
        self.values: list[int] = []
        self.lows: list[int] = []

    def push(self, val: int) -> None:
        self.values.append(val)
        if not self.lows or val < self.lows[-1]:
            self.lows.append(val)

    def pop(self) -> None:
        if self.values.pop() == self.lows[-1]:
            self.lows.pop()

    def top(self) -> int:
        return self.values[-1]

    def getMin(self) -> int:
        return self.lows[-1]
