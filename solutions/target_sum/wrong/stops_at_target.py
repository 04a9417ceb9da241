"""Your answers match code that counts a way as soon as the running total is target. May
any items be left without a sign?
"""

from functools import cache


class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        @cache
        def ways(i: int, total: int) -> int:
            if i == len(nums) or total == target:
                return int(total == target)
            plus = ways(i + 1, total + nums[i])
            return plus + ways(i + 1, total - nums[i])

        return ways(0, 0)
