"""Your answers match code that rounds the median down to a whole number.
What does your division give when the two middle numbers are 2 and 9?
"""

from bisect import insort


class MedianFinder:
    def __init__(self) -> None:
        self.nums: list[int] = []

    def addNum(self, num: int) -> None:
        insort(self.nums, num)

    def findMedian(self) -> float:
        middle = len(self.nums) // 2
        if len(self.nums) % 2:
            return self.nums[middle]
        return (self.nums[middle - 1] + self.nums[middle]) // 2
