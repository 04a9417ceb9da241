"""Every subarray: multiply each one out from scratch.

Time O(n³), space O(n).
"""

from math import prod


class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        return max(
            prod(nums[start:end])
            for start in range(len(nums))
            for end in range(start + 1, len(nums) + 1)
        )
