"""Your answers match code that takes all the even houses or all the odd ones.
Could it ever pay to pass two houses in a row?
"""


class Solution:
    def rob(self, nums: list[int]) -> int:
        return max(sum(nums[::2]), sum(nums[1::2]))
