"""It adds up from every start to every end, which is n²/2 additions."""

from itertools import accumulate


class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        return max(max(accumulate(nums[start:])) for start in range(len(nums)))
