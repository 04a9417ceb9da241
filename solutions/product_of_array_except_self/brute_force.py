"""Multiply all the others

Follow the statement word for word. For each index, start from 1 and multiply in every
item at another index. The item is skipped by its position and not by its value, since
other copies of that value still count. Nothing is divided, so zeros need no special
care. But neighbouring answers share nearly all their factors, and each is worked out
from scratch.

Time O(n²), for n items: each answer takes n - 1 multiplications.
Space O(1): one running product, and the output is not counted.
"""


class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        products = []
        for skipped in range(len(nums)):
            product = 1
            for index, value in enumerate(nums):
                if index != skipped:
                    product *= value
            products.append(product)
        return products
