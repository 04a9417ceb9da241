"""Your answers match code that takes the middle of the numbers in their order of arrival.
Does anything promise that they arrive from smallest to largest?
"""


class MedianFinder:
    def __init__(self) -> None:
        self.nums: list[int] = []

    def addNum(self, num: int) -> None:
        self.nums.append(num)

    def findMedian(self) -> float:
        count = len(self.nums)
        return (self.nums[(count - 1) // 2] + self.nums[count // 2]) / 2
