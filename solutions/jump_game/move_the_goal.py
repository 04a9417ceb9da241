"""Sweep backward: an index that can jump to the goal is as good as the goal.

Time O(n), space O(1).
"""


class Solution:
    def canJump(self, nums: list[int]) -> bool:
        goal = len(nums) - 1
        for index in reversed(range(goal)):
            if index + nums[index] >= goal:
                goal = index
        return goal == 0
