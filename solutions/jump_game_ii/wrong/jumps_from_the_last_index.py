"""Your answers match code that counts one more jump when a jump ends exactly on the
last index. Where is there left to go from there?
"""


class Solution:
    def jump(self, nums: list[int]) -> int:
        jumps = block_end = furthest = 0
        for index, jump in enumerate(nums):
            furthest = max(furthest, index + jump)
            if index == block_end:
                jumps += 1
                block_end = furthest
        return jumps
