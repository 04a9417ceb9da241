"""Your answers match code that always leaves 1 at index 0.
Where does your backward loop stop?
"""


class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        products = [1] * len(nums)
        for i in range(1, len(nums)):
            products[i] = products[i - 1] * nums[i - 1]
        after = 1
        for i in range(len(nums) - 1, 0, -1):
            products[i] *= after
            after *= nums[i]
        return products
