"""Running best: a run that has gone negative can only hurt what follows it.

Time O(n), space O(1).
"""


class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best, ending_here = nums[0], 0
        for value in nums:
            ending_here = max(value, ending_here + value)
            best = max(best, ending_here)
        return best
