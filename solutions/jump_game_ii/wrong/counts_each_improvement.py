"""Your answers match code that counts a jump whenever an index reaches further than
those before it. If two such indices are both one jump away, must you land on both?
"""


class Solution:
    def jump(self, nums: list[int]) -> int:
        jumps = furthest = 0
        for index, jump in enumerate(nums):
            if furthest < len(nums) - 1 and index + jump > furthest:
                furthest = index + jump
                jumps += 1
        return jumps
