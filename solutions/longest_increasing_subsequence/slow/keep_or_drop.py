"""It visits every rising subsequence, and a list that mostly rises has exponentially many."""

from math import inf


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        def longest(index: int, last: float) -> int:
            if index == len(nums):
                return 0
            dropped = longest(index + 1, last)
            if nums[index] <= last:
                return dropped
            return max(dropped, 1 + longest(index + 1, nums[index]))

        return longest(0, -inf)
