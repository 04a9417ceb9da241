"""Your answers match code that counts a sequence that goes past the target. What should
a rest below 0 be worth?
"""

from functools import cache


class Solution:
    def combinationSum4(self, nums: list[int], target: int) -> int:
        @cache
        def ways(rest: int) -> int:
            if rest <= 0:
                return 1
            return sum(ways(rest - value) for value in nums)

        return ways(target)
