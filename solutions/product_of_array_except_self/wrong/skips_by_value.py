"""Your answers match code that leaves out every item equal to the current one.
In [2, 2, 2], how many items go into each product?
"""

from math import prod


class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        return [prod(other for other in nums if other != value) for value in nums]
