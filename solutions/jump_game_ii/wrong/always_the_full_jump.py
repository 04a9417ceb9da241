"""Your answers match code that uses the full length of every jump. In [2, 4, 1, 1, 1,
0], what does that make you miss?
"""


class Solution:
    def jump(self, nums: list[int]) -> int:
        jumps = index = 0
        while index < len(nums) - 1:
            index += max(nums[index], 1)
            jumps += 1
        return jumps
