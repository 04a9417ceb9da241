"""A stack for each count

Put every value's first copy on level 1, its second copy on level 2, and so on. Each
level is a stack, and counts says how many copies a value has, and so where the next
goes. The highest level then holds exactly the most common values. It was filled in
order of arrival, so its top is the most recent of them.

pop takes that top, lowers its count, and drops the level if it is now empty. The
value's earlier copy is already in its right place one level down.

    pushed 8 3 3 8 6     level 2:  3 8        each top is on the right
                         level 1:  8 3 6      pops give 8, 3, 6, 3, 8

Time O(1) for each call: one count and the top of one level.
Space O(n), for n numbers pushed: each copy is on one level.
"""

from collections import Counter


class FreqStack:
    def __init__(self) -> None:
        self.counts: Counter[int] = Counter()
        self.levels: list[list[int]] = []  # levels[0] has the first copies

    def push(self, val: int) -> None:
        if self.counts[val] == len(self.levels):
            self.levels.append([])
        self.levels[self.counts[val]].append(val)
        self.counts[val] += 1

    def pop(self) -> int:
        val = self.levels[-1].pop()
        if not self.levels[-1]:
            self.levels.pop()
        self.counts[val] -= 1
        return val
