"""Your answers match code that carries only the highest product forward.
What can a later negative item make of a very low one?
"""


class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best = highest = nums[0]
        for value in nums[1:]:
            highest = max(value, highest * value)
            best = max(best, highest)
        return best
