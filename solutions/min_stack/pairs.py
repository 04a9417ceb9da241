"""Stack of value and minimum pairs

Nothing under an entry can change while that entry is there. So the smallest value from
an entry downwards can be worked out once, when it is pushed: it is the new value or the
smallest of the entry below. A pop uncovers an entry that still holds the right minimum,
so nothing is ever scanned.

    value      6  2  9  1     (top on the right)
    smallest   6  2  2  1

Time O(1) for each call: only the top entry is touched.
Space O(n), for n numbers in the pile: a pair for each.
"""


class MinStack:
    def __init__(self) -> None:
        self.entries: list[tuple[int, int]] = []  # (value, smallest so far)

    def push(self, val: int) -> None:
        smallest = min(val, self.getMin()) if self.entries else val
        self.entries.append((val, smallest))

    def pop(self) -> None:
        self.entries.pop()

    def top(self) -> int:
        return self.entries[-1][0]

    def getMin(self) -> int:
        return self.entries[-1][1]
