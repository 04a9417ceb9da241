"""Top down: take a house and jump two, or pass it. Solve each suffix once.

Time O(n), space O(n).
"""

from functools import cache


class Solution:
    def rob(self, nums: list[int]) -> int:
        @cache
        def best_from(house: int) -> int:
            if house >= len(nums):
                return 0
            taken = nums[house] + best_from(house + 2)
            return max(taken, best_from(house + 1))

        return best_from(0)
