"""Keep one list in order, and find each newcomer's place by binary search.

Making room shifts the later items, but that is a single quick block move.

Time O(n) to add and O(1) to find, space O(n).
"""

from bisect import insort


class MedianFinder:
    def __init__(self) -> None:
        self.nums: list[int] = []

    def addNum(self, num: int) -> None:
        insort(self.nums, num)

    def findMedian(self) -> float:
        count = len(self.nums)
        return (self.nums[(count - 1) // 2] + self.nums[count // 2]) / 2
