"""Your answers match code that uses the first k numbers as a heap, just as they come.
Is the smallest of them sure to be at index 0?
"""

from heapq import heapreplace


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        largest = nums[:k]
        for index in range(k, len(nums)):
            if nums[index] > largest[0]:
                heapreplace(largest, nums[index])
        return largest[0]
