"""Heap by count and time

Give each copy a rank when it arrives: which copy of its value it is, and then the time.
A value loses its copies from the top down, so a rank never changes. The copy to pop is
the one with the highest rank, and a heap finds it without a scan. Both parts are
negated, as heapq gives the smallest.

Time O(log n) for each call, with n numbers pushed: one heap operation.
Space O(n): the heap and the counts.
"""

from collections import Counter
from heapq import heappop, heappush


class FreqStack:
    def __init__(self) -> None:
        self.counts: Counter[int] = Counter()
        self.heap: list[tuple[int, int, int]] = []  # (-count, -time, value)
        self.time = 0

    def push(self, val: int) -> None:
        self.counts[val] += 1
        self.time += 1
        heappush(self.heap, (-self.counts[val], -self.time, val))

    def pop(self) -> int:
        _, _, val = heappop(self.heap)
        self.counts[val] -= 1
        return val
