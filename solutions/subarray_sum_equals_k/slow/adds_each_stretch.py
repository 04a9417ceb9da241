"""It visits every stretch, and adds up each one from scratch."""


class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        stops = range(1, len(nums) + 1)
        return sum(sum(nums[start:stop]) == k for stop in stops for start in range(stop))
