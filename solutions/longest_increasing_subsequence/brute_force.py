"""Every subsequence: see which of them rise.

Time O(n · 2ⁿ), space O(n).
"""

from itertools import combinations, pairwise


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        return max(
            length
            for length in range(1, len(nums) + 1)
            for kept in combinations(nums, length)
            if all(before < after for before, after in pairwise(kept))
        )
