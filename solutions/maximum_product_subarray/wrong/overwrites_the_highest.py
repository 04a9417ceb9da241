"""Your answers match code that can multiply one item in twice.
Which highest product are you using when you work out the lowest?
"""


class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best = highest = lowest = nums[0]
        for value in nums[1:]:
            highest = max(value, highest * value, lowest * value)
            lowest = min(value, highest * value, lowest * value)
            best = max(best, highest)
        return best
