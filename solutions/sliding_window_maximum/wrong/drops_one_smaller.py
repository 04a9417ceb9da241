"""Your answers match code that lets a new item push out only one smaller candidate. After
5, 4 and 9, which candidates are left?
"""

from collections import deque


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        kept: deque[int] = deque()
        maximums = []
        for index, value in enumerate(nums):
            if kept and nums[kept[-1]] <= value:
                kept.pop()
            kept.append(index)
            if kept[0] == index - k:
                kept.popleft()
            if index >= k - 1:
                maximums.append(nums[kept[0]])
        return maximums
