"""Your answers match code that forgets a value when its first copy leaves the stretch.
What if another copy of it is still inside?
"""

from collections import deque


class Solution:
    def longestSubarray(self, nums: list[int], limit: int) -> int:
        highs: deque[int] = deque()
        lows: deque[int] = deque()
        best = left = 0
        for right, value in enumerate(nums):
            while highs and highs[-1] <= value:
                highs.pop()
            while lows and lows[-1] >= value:
                lows.pop()
            highs.append(value)
            lows.append(value)
            while highs and lows and highs[0] - lows[0] > limit:
                if highs[0] == nums[left]:
                    highs.popleft()
                if lows[0] == nums[left]:
                    lows.popleft()
                left += 1
            best = max(best, right - left + 1)
        return best
