"""Your answers match code that starts runs only at the front or after a zero.
With an odd number of negatives, which one might you want to leave out?
"""


class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best, product = nums[0], 1
        for value in nums:
            product *= value
            best = max(best, product)
            if product == 0:
                product = 1
        return best
