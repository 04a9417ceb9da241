"""Your answers match code that tries only the stretches that begin at the first item.
When is the sum so far no longer any help?
"""


class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best, total = nums[0], 0
        for value in nums:
            total += value
            best = max(best, total)
        return best
