"""Two heaps

The median needs only the largest number of the lower half and the smallest of the upper
half, so a full order is wasted work. A heap from heapq keeps its smallest item on top,
at index 0, and pushes or pops in O(log n). Keep one for each half. lower stores its
numbers negated, so that its top is its largest.

Two rules hold: nothing in lower is greater than anything in upper, and lower has as
many numbers as upper, or one more. A new number enters lower, and lower's largest moves
up, which keeps the first rule. If upper is now bigger, its smallest moves down, which
keeps the second. The median is lower's top if lower is bigger, and otherwise the mean
of both tops.

             lower | upper
               2 4 | 9         median 4
    add 7    2 4 7 | 9         7 enters lower
               2 4 | 7 9       lower's largest moves up: median 5.5
    add 8      2 4 | 7 8 9     8 enters lower, and moves up
             2 4 7 | 8 9       upper was bigger: median 7

Time O(log n) to add and O(1) to find, for n numbers so far: adding takes at most five
heap operations, and finding reads the tops.
Space O(n): every number is in one of the heaps.
"""

from heapq import heappop, heappush


class MedianFinder:
    def __init__(self) -> None:
        self.lower: list[int] = []
        self.upper: list[int] = []

    def addNum(self, num: int) -> None:
        heappush(self.lower, -num)
        heappush(self.upper, -heappop(self.lower))
        if len(self.upper) > len(self.lower):
            heappush(self.lower, -heappop(self.upper))

    def findMedian(self) -> float:
        if len(self.lower) > len(self.upper):
            return -self.lower[0]
        return (self.upper[0] - self.lower[0]) / 2
