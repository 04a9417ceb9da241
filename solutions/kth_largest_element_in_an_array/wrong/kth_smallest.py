"""Your answers match code that finds the k-th number from the small end.
In which order does heappop hand out the numbers?
"""

from heapq import heapify, heappop


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        heapify(nums)
        for _ in range(k - 1):
            heappop(nums)
        return nums[0]
