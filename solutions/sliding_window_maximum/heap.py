"""Heap with lazy removal

A heap gives the largest item without a scan. It cannot cheaply remove an item from its
middle, but it does not have to: an item that has left the window does no harm until it
reaches the top. So store each index too, and discard tops that are too old. Values are
negated because heapq gives the smallest.

Time O(n log n), for n items: each is pushed once and popped at most once.
Space O(n): on a rising list, nothing is ever discarded.
"""

from heapq import heappop, heappush


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        heap: list[tuple[int, int]] = []  # (-value, index)
        maximums = []
        for index, value in enumerate(nums):
            heappush(heap, (-value, index))
            while heap[0][1] <= index - k:
                heappop(heap)
            if index >= k - 1:
                maximums.append(-heap[0][0])
        return maximums
