"""Your answers match code that loses a repeated maximum when its first copy leaves. Which
copy is the one that you kept?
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
            if index >= k and len(kept) > 1 and nums[kept[0]] == nums[index - k]:
                kept.popleft()
            if index >= k - 1:
                maximums.append(nums[kept[0]])
        return maximums
