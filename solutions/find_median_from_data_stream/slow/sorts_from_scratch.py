"""Every median sorts all the numbers afresh, and then throws that order away."""

from statistics import median


class MedianFinder:
    def __init__(self) -> None:
        self.nums: list[int] = []

    def addNum(self, num: int) -> None:
        self.nums.append(num)

    def findMedian(self) -> float:
        return median(self.nums)
