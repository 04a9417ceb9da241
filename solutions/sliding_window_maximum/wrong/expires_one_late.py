"""Your answers match code that keeps an item for one stretch too many. When a stretch ends
at index i, which is its first index?
"""

from collections import deque


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        kept: deque[int] = deque()
        maximums = []
        for index, value in enumerate(nums):
            while kept and nums[kept[-1]] <= value:
                kept.pop()
            kept.append(index)
            if kept[0] < index - k:
                kept.popleft()
            if index >= k - 1:
                maximums.append(nums[kept[0]])
        return maximums
