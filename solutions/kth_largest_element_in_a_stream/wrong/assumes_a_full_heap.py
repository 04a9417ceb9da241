"""Your answers match code that throws a number out at every add.
How many does it hold if nums starts one short of k?
"""

from heapq import heappushpop


class KthLargest:
    def __init__(self, k: int, nums: list[int]) -> None:
        self.k = k
        self.largest = sorted(nums)[-k:]

    def add(self, val: int) -> int:
        heappushpop(self.largest, val)
        return self.largest[0]
