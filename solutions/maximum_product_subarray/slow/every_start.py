"""From each start it multiplies on to the next zero, and there may be none."""


class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best = nums[0]
        for start in range(len(nums)):
            product = 1
            for end in range(start, len(nums)):
                product *= nums[end]
                best = max(best, product)
                if product == 0:
                    break
        return best
