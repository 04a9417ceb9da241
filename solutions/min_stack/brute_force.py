"""Scan for the minimum

A Python list already pushes, pops and shows its last item in constant time. That leaves
getMin, which can simply look at every number. It is always right, as nothing is
remembered that could go out of date. But it reads the whole pile again even if only one
number has changed.

Time O(n) for getMin, with n numbers in the pile: it reads them all. The other calls
take O(1).
Space O(n): the numbers themselves.
"""


class MinStack:
    def __init__(self) -> None:
        self.values: list[int] = []

    def push(self, val: int) -> None:
        self.values.append(val)

    def pop(self) -> None:
        self.values.pop()

    def top(self) -> int:
        return self.values[-1]

    def getMin(self) -> int:
        return min(self.values)
