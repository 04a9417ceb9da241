"""Sweep in from each side, handing every index the product of what came before.

Time O(n), space O(1) besides the answer.
"""


class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        products = []
        before = 1
        for value in nums:
            products.append(before)
            before *= value
        after = 1
        for index in reversed(range(len(nums))):
            products[index] *= after
            after *= nums[index]
        return products
