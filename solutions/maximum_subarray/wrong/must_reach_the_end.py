"""Your answers match code that gives the best stretch which ends at the last item.
What became of a better one that ended earlier?
"""


class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best = nums[0]
        for value in nums[1:]:
            best = max(value, best + value)
        return best
