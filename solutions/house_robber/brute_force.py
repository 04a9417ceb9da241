"""Every set of houses, as the bits of a number, that has no two side by side.

Time O(n · 2ⁿ), space O(1).
"""


class Solution:
    def rob(self, nums: list[int]) -> int:
        return max(
            sum(cash for house, cash in enumerate(nums) if taken >> house & 1)
            for taken in range(2 ** len(nums))
            if not taken & taken >> 1
        )
