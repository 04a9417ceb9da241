"""A window with two monotonic deques

Heaps keep items that can never matter. One with a larger item after it will leave the
window first, so it is never again the largest. Drop all such, and highs never rises:
its front is the largest in the window. In the same way, the front of lows is the
smallest. Equal items are all kept, so that each can leave in its own turn.

    window 5 7 4 6    highs 7 6    lows 4 6

Time O(n), for n items: each enters and leaves each deque at most once.
Space O(n): a deque may hold the whole window.
"""

from collections import deque


class Solution:
    def longestSubarray(self, nums: list[int], limit: int) -> int:
        highs: deque[int] = deque()
        lows: deque[int] = deque()
        best = left = 0
        for right, value in enumerate(nums):
            while highs and highs[-1] < value:
                highs.pop()
            while lows and lows[-1] > value:
                lows.pop()
            highs.append(value)
            lows.append(value)
            while highs[0] - lows[0] > limit:
                if highs[0] == nums[left]:
                    highs.popleft()
                if lows[0] == nums[left]:
                    lows.popleft()
                left += 1
            best = max(best, right - left + 1)
        return best
