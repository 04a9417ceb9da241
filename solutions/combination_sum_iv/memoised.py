"""Memoised recursion

Let ways(rest) count the sequences that add up to rest, as the sum over each first item
that fits. How the rest came about has no effect on its count, so the cache works it out
once. It keeps counts of 0 too, which matters when the target cannot be reached.

Time O(t · n), for a target t and n items: each rest tries each item once.
Space O(t): the cache and the call stack.
"""

from functools import cache


class Solution:
    def combinationSum4(self, nums: list[int], target: int) -> int:
        @cache
        def ways(rest: int) -> int:
            if rest == 0:
                return 1
            return sum(ways(rest - value) for value in nums if value <= rest)

        return ways(target)
