"""Your answers match code that rounds when it works out what the items with a plus must
add up to. Changing one sign moves the total by how much, and which targets does that
rule out?
"""


class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        plus = (sum(nums) + target) // 2
        if abs(target) > sum(nums):
            return 0
        ways = [1] + [0] * plus
        for value in nums:
            for total in range(plus, value - 1, -1):
                ways[total] += ways[total - value]
        return ways[plus]
