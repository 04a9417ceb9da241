"""Memoised recursion

Settle the first house, and the ring becomes a straight row. If it is taken, both its
neighbours are out, so the row runs from the third house to the last but one. If it is
passed, the row is all the others.

best(house, stop) is the most cash from house up to, but not including, stop. Take the
house and jump two, or pass it and move on by one. Many plans arrive at the same house
with the same choices ahead, so the cache solves each only once.

Time O(n), for n houses: each is worked out once for each of two stops.
Space O(n): the cache and the call stack both grow with n.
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
