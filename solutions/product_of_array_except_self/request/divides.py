"""This passes, but it divides, and the statement asks you not to.
What do you know of the items on each side of an index?
"""

from math import prod


class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        zeros = nums.count(0)
        if zeros > 1:
            return [0] * len(nums)
        total = prod(value for value in nums if value != 0)
        if zeros == 1:
            return [total if value == 0 else 0 for value in nums]
        return [total // value for value in nums]
