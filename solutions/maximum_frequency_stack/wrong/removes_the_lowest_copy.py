"""Your answers match code that takes out the lowest copy of the value that it returns.
After 1, 2, 1 and a pop, what should be on top?
"""

from collections import Counter


class FreqStack:
    def __init__(self) -> None:
        self.pile: list[int] = []

    def push(self, val: int) -> None:
        self.pile.append(val)

    def pop(self) -> int:
        counts = Counter(self.pile)
        most = max(counts.values())
        at = len(self.pile) - 1
        while counts[self.pile[at]] < most:
            at -= 1
        return self.pile.pop(self.pile.index(self.pile[at]))
