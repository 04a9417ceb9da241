"""Your answers match code that compares each item only with the one before it.
How far can many small steps take you?
"""

from itertools import pairwise


class Solution:
    def longestSubarray(self, nums: list[int], limit: int) -> int:
        best = length = 1
        for before, value in pairwise(nums):
            length = length + 1 if abs(value - before) <= limit else 1
            best = max(best, length)
        return best
