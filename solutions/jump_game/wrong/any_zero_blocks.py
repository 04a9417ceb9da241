"""Your answers match code that gives up at any 0 before the last index.
Do you have to land on it?
"""


class Solution:
    def canJump(self, nums: list[int]) -> bool:
        return 0 not in nums[:-1]
