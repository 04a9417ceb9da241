"""Your answers match code that gives the lower middle number the wrong sign in the mean.
In what form is that number stored?
"""

from heapq import heappush, heappushpop


class MedianFinder:
    def __init__(self) -> None:
        self.lower: list[int] = []
        self.upper: list[int] = []

    def addNum(self, num: int) -> None:
        if len(self.lower) == len(self.upper):
            heappush(self.upper, -heappushpop(self.lower, -num))
        else:
            heappush(self.lower, -heappushpop(self.upper, num))

    def findMedian(self) -> float:
        if len(self.upper) > len(self.lower):
            return self.upper[0]
        return (self.lower[0] + self.upper[0]) / 2
