"""Your answers match code that reads a max-heap at index k - 1.
Does heapify put the whole list in order?
"""

from heapq import heapify


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        heap = [-value for value in nums]
        heapify(heap)
        return -heap[k - 1]
