"""Bitmask enumeration

A subset is one yes or no for each of n items, and so is a number of n bits. Counting
from 0 to 2ⁿ - 1 therefore visits every subset exactly once, with no recursion and
nothing to undo. Bit number index of mask says whether the item at that index is in, and
mask >> index & 1 reads it. The mask 0 is the empty subset.

    nums = [8, 2, 5]    mask 6 = 110 in binary    bits 1 and 2: [2, 5]

Time O(2ⁿ · n), for n items: all n bits of each of 2ⁿ masks are read.
Space O(1): a mask and an index. The answer is not counted.
"""


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        return [
            [value for index, value in enumerate(nums) if mask >> index & 1]
            for mask in range(1 << len(nums))
        ]
