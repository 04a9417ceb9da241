"""Your answers match code that gives a tie to the smallest value. What do you compare when
two counts are equal?
"""

from collections import Counter
from heapq import heappop, heappush


class FreqStack:
    def __init__(self) -> None:
        self.counts: Counter[int] = Counter()
        self.heap: list[tuple[int, int, int]] = []
        self.time = 0

    def push(self, val: int) -> None:
        self.counts[val] += 1
        self.time += 1
        heappush(self.heap, (-self.counts[val], val, val))

    def pop(self) -> int:
        _, _, val = heappop(self.heap)
        self.counts[val] -= 1
        return val
