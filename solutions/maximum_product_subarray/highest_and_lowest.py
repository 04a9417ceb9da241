"""Keep both extremes of the runs that end here, since a negative swaps them.

Time O(n), space O(1).
"""


class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best = nums[0]
        highest = lowest = 1
        for value in nums:
            candidates = value, highest * value, lowest * value
            highest, lowest = max(candidates), min(candidates)
            best = max(best, highest)
        return best
