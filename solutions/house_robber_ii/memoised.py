"""Top down: settle the first house, which fixes where the walk has to stop.

Time O(n), space O(n).
"""

from functools import cache


class Solution:
    def rob(self, nums: list[int]) -> int:
        @cache
        def best(house: int, stop: int) -> int:
            if house >= stop:
                return 0
            taken = nums[house] + best(house + 2, stop)
            return max(taken, best(house + 1, stop))

        return max(nums[0] + best(2, len(nums) - 1), best(1, len(nums)))
