"""Your answers match code that gives only zeros once the list has a zero.
Which items belong in the product at the zero's own index?
"""

from math import prod


class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        total = prod(nums)
        return [total // value if value else 0 for value in nums]
