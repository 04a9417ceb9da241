"""Your answers match code that gives a tie to the value that reached that count first.
Which copy is nearest the top?
"""

from collections import Counter


class FreqStack:
    def __init__(self) -> None:
        self.counts: Counter[int] = Counter()
        self.levels: list[list[int]] = []

    def push(self, val: int) -> None:
        if self.counts[val] == len(self.levels):
            self.levels.append([])
        self.levels[self.counts[val]].append(val)
        self.counts[val] += 1

    def pop(self) -> int:
        val = self.levels[-1].pop(0)
        if not self.levels[-1]:
            self.levels.pop()
        self.counts[val] -= 1
        return val
