"""Your answers match code that remembers the smallest number ever pushed. What should
getMin say once that number has been popped?
"""


class MinStack:
    def __init__(self) -> None:
        self.values: list[int] = []
        self.smallest = 2**31

    def push(self, val: int) -> None:
        self.values.append(val)
        self.smallest = min(self.smallest, val)

    def pop(self) -> None:
        self.values.pop()

    def top(self) -> int:
        return self.values[-1]

    def getMin(self) -> int:
        return self.smallest
