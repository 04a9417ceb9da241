"""Your answers match code that starts from the first item, and then takes it in again.
How many times has that value been counted by the end?
"""


class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        result = nums[0]
        for num in nums:
            result ^= num
        return result
