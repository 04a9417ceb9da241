"""Insertion into a sorted list

Rather than sort for each median, keep nums in order all the time. insort finds a new
number's place by binary search, and inserts it there. The median is then the mean of
the two middle items, which are the same item when the count is odd.

Finding the place takes O(log n), but making room shifts every later item. Python does
that in one quick block move, so this does well at these sizes. An interviewer will
still count it as O(n), and ask for better.

Time O(n) to add and O(1) to find, for n numbers so far: an insertion may shift them
all.
Space O(n): every number is kept.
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
