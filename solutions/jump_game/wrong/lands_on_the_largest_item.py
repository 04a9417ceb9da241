"""Your answers match code that always lands on the largest item within reach.
Does the largest item always take you the furthest?
"""


class Solution:
    def canJump(self, nums: list[int]) -> bool:
        index = 0
        while index + nums[index] < len(nums) - 1:
            if nums[index] == 0:
                return False
            landings = range(index + nums[index], index, -1)
            index = max(landings, key=lambda landing: nums[landing])
        return True
