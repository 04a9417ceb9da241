"""Your answers match code that reads the middle of a heap as if it were a sorted list.
Of which positions in its list does a heap promise anything?
"""

from heapq import heappush


class MedianFinder:
    def __init__(self) -> None:
        self.heap: list[int] = []

    def addNum(self, num: int) -> None:
        heappush(self.heap, num)

    def findMedian(self) -> float:
        count = len(self.heap)
        return (self.heap[(count - 1) // 2] + self.heap[count // 2]) / 2
