"""A second stack of minimums

Pairs store the same minimum over and over. Keep a second stack, lows, with only the
values that were a minimum when they arrived. Its top is the minimum now, and it is
popped when that value leaves. A value that ties with the minimum goes in too, so that
each copy has its own entry to take away.

    values   6  2  9  2  5
    lows     6  2     2

Time O(1) for each call: only the tops are touched.
Space O(n), for n numbers in the pile: lows is as long only if the values never rise.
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
        if self.values.pop() == self.lows[-1]:
            self.lows.pop()

    def top(self) -> int:
        return self.values[-1]

    def getMin(self) -> int:
        return self.lows[-1]
