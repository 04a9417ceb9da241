"""Your answers match code that always jumps as far as it may.
What might be on the indices that you fly over?
"""


class Solution:
    def canJump(self, nums: list[int]) -> bool:
        index = 0
        while index < len(nums) - 1:
            if nums[index] == 0:
                return False
            index += nums[index]
        return True
