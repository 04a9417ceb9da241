"""Your answers match code that starts a new stretch at the item that does not fit.
Could some of the items just before it have stayed?
"""


class Solution:
    def longestSubarray(self, nums: list[int], limit: int) -> int:
        best = length = 0
        low = high = nums[0]
        for value in nums:
            low, high = min(low, value), max(high, value)
            length += 1
            if high - low > limit:
                low, high, length = value, value, 1
            best = max(best, length)
        return best
