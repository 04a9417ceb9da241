"""Your answers match code that compares only items that are side by side.
Does anything keep the copies next to each other?
"""

from itertools import pairwise


class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        return next((a for a, b in pairwise(nums) if a == b), -1)
