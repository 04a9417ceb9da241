"""Memoised recursion

Look for a group that holds half of the total. Let makes(i, rest) say whether some of
the items from index i onwards add up to rest: take item i, or leave it. Taking 2 and 3
leaves the same question as taking 5, and the cache answers it the second time.

Time O(n · s), for n items that add up to s: each pair of i and rest is solved once.
Space O(n · s): the cache.
"""

from functools import cache


class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        @cache
        def makes(i: int, rest: int) -> bool:
            if rest <= 0 or i == len(nums):
                return rest == 0
            return makes(i + 1, rest - nums[i]) or makes(i + 1, rest)

        half, odd = divmod(sum(nums), 2)
        return not odd and makes(0, half)
