"""Your answers match code that takes the second house as the best haul from
the first two. What if the first is the richer one?
"""


class Solution:
    def rob(self, nums: list[int]) -> int:
        best = nums[:2]
        for cash in nums[2:]:
            best.append(max(best[-1], best[-2] + cash))
        return max(best)
