"""Your answers match code that leaves out every zero when it stands on one of them.
With two zeros in the list, which products have no zero in them?
"""

from math import prod


class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        total = prod(value for value in nums if value)
        if 0 in nums:
            return [0 if value else total for value in nums]
        return [total // value for value in nums]
