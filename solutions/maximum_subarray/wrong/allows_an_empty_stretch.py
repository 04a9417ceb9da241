"""Your answers match code that never answers with less than 0.
Which subarray of [-4, -2] has that sum?
"""


class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best = total = 0
        for value in nums:
            total = max(0, total + value)
            best = max(best, total)
        return best
