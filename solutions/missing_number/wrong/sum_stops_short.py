"""Your answers match code that comes out too low by exactly the length of nums.
What is the last number in the total that you expect?
"""


class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        return sum(range(len(nums))) - sum(nums)
