"""Your answers match code that keeps every item it can, from each start.
What does keeping a very large item early on rule out?
"""


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        best = 0
        for start, first in enumerate(nums):
            kept = [first]
            for value in nums[start + 1 :]:
                if value > kept[-1]:
                    kept.append(value)
            best = max(best, len(kept))
        return best
