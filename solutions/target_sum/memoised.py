"""Memoised recursion

Let ways(i, total) count the choices of signs for the items from index i onwards that
take a running total to target. Item i gets a plus or a minus, so add the two counts.
The signs that led to a total make no difference to what follows, so the cache serves
them all with one result.

Time O(n · s), for n items that add up to s: each index meets at most 2s + 1 totals.
Space O(n · s): the cache.
"""

from functools import cache


class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        @cache
        def ways(i: int, total: int) -> int:
            if i == len(nums):
                return int(total == target)
            plus = ways(i + 1, total + nums[i])
            return plus + ways(i + 1, total - nums[i])

        return ways(0, 0)
