"""Your answers match code that keeps more than k of the starting numbers.
What is on top of a min-heap that holds too many?
"""

from heapq import heappop, heappush


class KthLargest:
    def __init__(self, k: int, nums: list[int]) -> None:
        self.k = k
        self.largest = sorted(nums)

    def add(self, val: int) -> int:
        heappush(self.largest, val)
        if len(self.largest) > self.k:
            heappop(self.largest)
        return self.largest[0]
