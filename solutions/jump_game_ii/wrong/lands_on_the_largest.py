"""Your answers match code that picks the largest item in range as its next stop. Which
gets you further: a 3 that is one place ahead, or a 2 that is three places ahead?
"""


class Solution:
    def jump(self, nums: list[int]) -> int:
        jumps = index = 0
        while index < len(nums) - 1:
            jumps += 1
            if index + nums[index] >= len(nums) - 1:
                break
            index = max(range(index + nums[index], index, -1), key=lambda at: nums[at])
        return jumps
