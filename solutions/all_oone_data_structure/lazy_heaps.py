"""Two heaps with stale entries

At each change, push the key with its new count onto a min-heap and a max-heap, and leave
its old entries where they are. An entry is stale if its count is no longer the key's. A
question drops stale entries from the top, and the first that is current is the answer.

Time O(log m) on average for each call, for m calls: each entry is pushed and popped once.
Space O(m): stale entries stay until they reach the top.
"""

from collections import Counter
from heapq import heappop, heappush


class AllOne:
    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self.smallest: list[tuple[int, str]] = []
        self.largest: list[tuple[int, str]] = []  # counts are negated

    def inc(self, key: str) -> None:
        self.change(key, 1)

    def dec(self, key: str) -> None:
        self.change(key, -1)

    def getMaxKey(self) -> str:
        return self.top(self.largest)

    def getMinKey(self) -> str:
        return self.top(self.smallest)

    def change(self, key: str, step: int) -> None:
        self.counts[key] += step
        if self.counts[key] > 0:
            heappush(self.smallest, (self.counts[key], key))
            heappush(self.largest, (-self.counts[key], key))

    def top(self, heap: list[tuple[int, str]]) -> str:
        while heap and abs(heap[0][0]) != self.counts[heap[0][1]]:
            heappop(heap)
        return heap[0][1] if heap else ""
