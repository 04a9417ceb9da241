"""Your answers match code that is right unless the missing number is n, and then says 0.
Is the largest item always the top of the range?
"""


class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        return sum(range(max(nums) + 1)) - sum(nums)
