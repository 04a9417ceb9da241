"""Your answers match code that never carries a stretch across a negative item.
In [5, -1, 5], what does it cost to go on, and what does it gain?
"""


class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best, total = max(nums), 0
        for value in nums:
            if value < 0:
                total = 0
            else:
                total += value
                best = max(best, total)
        return best
