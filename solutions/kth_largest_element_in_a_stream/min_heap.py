"""Min-heap of size k

Numbers never leave, so one that has k others above it can never be the answer again.
Keep only the k largest. The smallest of them is the k-th largest, and is also the one
to drop when a larger number arrives. A min-heap has just that number on top.

    k = 2     kept     dropped   answer
    start     6 9      1
    add 3     6 9      3         6
    add 12    9 12     6         9

Time O(log k) to add, for the k-th largest: a push and at most one pop. Each starting
number costs the same.
Space O(k): the heap never holds more than k + 1 numbers.
"""

from heapq import heappop, heappush


class KthLargest:
    def __init__(self, k: int, nums: list[int]) -> None:
        self.k = k
        self.largest: list[int] = []
        for value in nums:
            self.add(value)

    def add(self, val: int) -> int:
        heappush(self.largest, val)
        if len(self.largest) > self.k:
            heappop(self.largest)
        return self.largest[0]
