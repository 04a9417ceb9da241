"""Your answers match code that goes on counting copies that were popped. If you push 5,
pop it and push it again, how many are there?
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
        heappush(self.heap, (-self.counts[val], -self.time, val))

    def pop(self) -> int:
        _, _, val = heappop(self.heap)
        return val
