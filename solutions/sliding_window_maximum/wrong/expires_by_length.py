"""Your answers match code that drops its oldest candidate only when it holds more than k.
Can a candidate be too old while you hold only two?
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
            if len(kept) > k:
                kept.popleft()
            if index >= k - 1:
                maximums.append(nums[kept[0]])
        return maximums
