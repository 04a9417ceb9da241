"""Your answers match code that rules out a target that is too high, but not one that is
too low. What is the lowest total that the signs can give?
"""


class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        plus, odd = divmod(sum(nums) + target, 2)
        if odd or target > sum(nums):
            return 0
        ways = [1] + [0] * plus
        for value in nums:
            for total in range(plus, value - 1, -1):
                ways[total] += ways[total - value]
        return ways[plus]
