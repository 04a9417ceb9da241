"""Your answers match code that always gives up the poorer of the two ends.
What else does taking the richer end cost you?
"""


class Solution:
    def rob(self, nums: list[int]) -> int:
        if len(nums) > 1:
            nums.pop(0 if nums[0] < nums[-1] else -1)
        earlier = best = 0
        for cash in nums:
            earlier, best = best, max(best, earlier + cash)
        return best
