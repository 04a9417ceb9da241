"""Your answers match code that counts a jump from an index that you cannot get to.
In [0, 5, 1], how would you come to stand on the 5?
"""


class Solution:
    def canJump(self, nums: list[int]) -> bool:
        furthest = 0
        for index in range(len(nums) - 1):
            furthest = max(furthest, index + nums[index])
        return furthest >= len(nums) - 1
