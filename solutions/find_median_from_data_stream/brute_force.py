"""Sort for every median

Store the numbers as they come, and sort a copy whenever the median is wanted. The two
middle indices are (count - 1) // 2 and count // 2. For an odd count they are the same
index, so one formula serves both cases. The waste is that each call works out the
whole order again, though few numbers are new and only the middle is needed.

Time O(n log n) to find and O(1) to add, for n numbers so far: each median sorts them
all.
Space O(n): every number is kept, and copied for the sort.
"""


class MedianFinder:
    def __init__(self) -> None:
        self.nums: list[int] = []

    def addNum(self, num: int) -> None:
        self.nums.append(num)

    def findMedian(self) -> float:
        ordered = sorted(self.nums)
        count = len(ordered)
        return (ordered[(count - 1) // 2] + ordered[count // 2]) / 2
