"""Sweep forward: every index up to the furthest landing so far is in reach.

Time O(n), space O(1).
"""


class Solution:
    def canJump(self, nums: list[int]) -> bool:
        furthest = 0
        for index, jump in enumerate(nums):
            if index > furthest:
                return False
            furthest = max(furthest, index + jump)
        return True
