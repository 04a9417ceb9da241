"""It scans the whole list for each item, even for a value that it has counted before."""


class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        return next(x for x in nums if sum(y == x for y in nums) > len(nums) // 2)
