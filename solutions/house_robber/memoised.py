"""Memoised recursion

Let best_from(house) be the most cash to be had from that house onwards. Either take
the house and go on from two ahead, or pass it and go on from the next. The better of
those is the answer, and past the last house there is nothing to take. Trying every
plan solves the same end of the street over and over. But how you arrived does not
change what lies ahead, so the cache keeps one result for each house.

Time O(n), for n houses: each is worked out once, with constant work.
Space O(n): the cache and the call stack each grow to about n.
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
