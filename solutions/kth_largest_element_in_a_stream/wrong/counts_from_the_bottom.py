"""Your answers match code that follows the k-th smallest number of the stream.
At which end of your order are the large numbers?
"""

from bisect import insort


class KthLargest:
    def __init__(self, k: int, nums: list[int]) -> None:
        self.k = k
        self.nums = sorted(nums)

    def add(self, val: int) -> int:
        insort(self.nums, val)
        return self.nums[self.k - 1]
