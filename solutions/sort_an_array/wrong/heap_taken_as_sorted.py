"""Your answers match code that builds a heap and returns it as it is.
A heap orders each parent and its children, but what does it say of two siblings?
"""

from heapq import heapify


class Solution:
    def sortArray(self, nums: list[int]) -> list[int]:
        heapify(nums)
        return nums
