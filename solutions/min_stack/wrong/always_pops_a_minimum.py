"""Your answers match code that discards a recorded minimum at every pop. Did every push
record one?
"""


class MinStack:
    def __init__(self) -> None:
        self.values: list[int] = []
        self.lows: list[int] = []

    def push(self, val: int) -> None:
        self.values.append(val)
        if not self.lows or val <= self.lows[-1]:
            self.lows.append(val)

    def pop(self) -> None:
        self.values.pop()
        if len(self.lows) > 1 or not self.values:
            self.lows.pop()

    def top(self) -> int:
        return self.values[-1]

    def getMin(self) -> int:
        return self.lows[-1]
